// Boxes in the plane and in space. One in the plane is worked on as a box in space, one cell deep.
#include "aoc/point3.h"

Box3 aoc_box3_cells(Box3 box, AocCaller caller) {
    if (!box.any && !box.had_any && !aoc_point3_is_ordered(box.min, box.max))
        aoc_warn(caller, "this box is empty, as its `min` lies beyond its `max`: box_of(a, b) and "
                         "box3_of(a, b) take corners in any order");
    box.any = aoc_box3_has_cells(box);
    return box;
}

static Box3 grow(Box3 box, int64_t margin, int64_t z_margin, AocCaller caller) {
    if (!aoc_box3_has_cells(box)) return (Box3){0};
    Point3 min = {aoc_coordinate_sub(box.min.x, margin, caller),
                  aoc_coordinate_sub(box.min.y, margin, caller),
                  aoc_coordinate_sub(box.min.z, z_margin, caller)};
    Point3 max = {aoc_coordinate_add(box.max.x, margin, caller),
                  aoc_coordinate_add(box.max.y, margin, caller),
                  aoc_coordinate_add(box.max.z, z_margin, caller)};
    return aoc_point3_is_ordered(min, max) ? (Box3){min, max, true, true} : (Box3){0};
}

Box3 aoc_box3_grow(Box3 box, int64_t margin, AocCaller caller) {
    return grow(box, margin, margin, caller);
}

static Box3 in_space(Box box) {
    return (Box3){{box.min.x, box.min.y, 0}, {box.max.x, box.max.y, 0}, box.any, box.had_any};
}

static Box in_plane(Box3 box) {
    return (Box){{box.min.x, box.min.y}, {box.max.x, box.max.y}, box.any, box.had_any};
}

Box aoc_box_cells(Box box, AocCaller caller) {
    return in_plane(aoc_box3_cells(in_space(box), caller));
}

Box aoc_box_grow(Box box, int64_t margin, AocCaller caller) {
    return in_plane(grow(in_space(box), margin, 0, caller));
}

// A call through a pointer has no line to blame.
int64_t(box_width)(Box box) { return aoc_box_width(box, (AocCaller){0}); }
int64_t(box_height)(Box box) { return aoc_box_height(box, (AocCaller){0}); }
Box(box_grow)(Box box, int margin) { return aoc_box_grow(box, margin, (AocCaller){0}); }
Box3(box3_grow)(Box3 box, int margin) { return aoc_box3_grow(box, margin, (AocCaller){0}); }
