#include "aoc/point.h"

#include <string.h>

#include "aoc/math.h"

Point point_direction(char name) {
    static const char names[] = "^>v<URDLNESW";
    const char *found = name ? strchr(names, name) : NULL;
    return found ? POINT_STEPS4[(found - names) % 4] : (Point){0, 0};
}

int64_t aoc_box_area(Box box, AocCaller caller) {
    return aoc_math_mul(box_width(box), box_height(box), caller);
}

Box box_grow(Box box, int margin) {
    Point corner = {margin, margin}, min = point_sub(box.min, corner),
          max = point_add(box.max, corner);
    return (Box){min, max, box.any && min.x <= max.x && min.y <= max.y};
}
