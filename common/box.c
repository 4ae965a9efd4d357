// Boxes in the plane and in space. One in the plane is worked on as a box in space, one cell deep.
#include "aoc/math.h"
#include "aoc/point3.h"

static bool is_ordered(Point3 a, Point3 b) { return a.x <= b.x && a.y <= b.y && a.z <= b.z; }

static Point3 lower(Point3 a, Point3 b) {
    return (Point3){math_min(a.x, b.x), math_min(a.y, b.y), math_min(a.z, b.z)};
}

static Point3 upper(Point3 a, Point3 b) {
    return (Point3){math_max(a.x, b.x), math_max(a.y, b.y), math_max(a.z, b.z)};
}

static bool has_cells(Box3 box) {
    Point3 origin = {0};
    bool is_zeroed = point3_eq(box.min, origin) && point3_eq(box.max, origin);
    return box.any || (!is_zeroed && is_ordered(box.min, box.max));
}

// An empty box is always given as a zeroed one.
static Box3 box_if(bool wanted, Point3 min, Point3 max) {
    return wanted && is_ordered(min, max) ? (Box3){min, max, true} : (Box3){0};
}

// The number of cells from `min` to `max`, which are the box's bounds on one axis.
static int64_t extent(Box3 box, int min, int max, AocCaller caller) {
    if (!box.any && !is_ordered(box.min, box.max))
        aoc_warn(caller, "this box is empty, as its `min` lies beyond its `max`: box_of(a, b) and "
                         "box3_of(a, b) take corners in any order");
    return has_cells(box) ? aoc_gap(min, max) + 1 : 0;
}

Box3 box3_of(Point3 a, Point3 b) { return (Box3){lower(a, b), upper(a, b), true}; }

void box3_add(Box3 *box, Point3 p) {
    *box = has_cells(*box) ? (Box3){lower(box->min, p), upper(box->max, p), true} : box3_of(p, p);
}

bool box3_contains(Box3 box, Point3 p) {
    return is_ordered(box.min, p) && is_ordered(p, box.max) && has_cells(box);
}

int64_t aoc_box3_volume(Box3 box, AocCaller caller) {
    int64_t area = aoc_math_mul(extent(box, box.min.x, box.max.x, caller),
                                extent(box, box.min.y, box.max.y, caller), caller);
    return aoc_math_mul(area, extent(box, box.min.z, box.max.z, caller), caller);
}

static Box3 grow(Box3 box, int64_t margin, int64_t z_margin, AocCaller caller) {
    if (!has_cells(box)) return (Box3){0};
    Point3 min = {aoc_coordinate_sub(box.min.x, margin, caller),
                  aoc_coordinate_sub(box.min.y, margin, caller),
                  aoc_coordinate_sub(box.min.z, z_margin, caller)};
    Point3 max = {aoc_coordinate_add(box.max.x, margin, caller),
                  aoc_coordinate_add(box.max.y, margin, caller),
                  aoc_coordinate_add(box.max.z, z_margin, caller)};
    return box_if(true, min, max);
}

Box3 aoc_box3_grow(Box3 box, int64_t margin, AocCaller caller) {
    return grow(box, margin, margin, caller);
}

Box3 box3_intersect(Box3 a, Box3 b) {
    return box_if(has_cells(a) && has_cells(b), upper(a.min, b.min), lower(a.max, b.max));
}

bool box3_overlaps(Box3 a, Box3 b) {
    return is_ordered(upper(a.min, b.min), lower(a.max, b.max)) && has_cells(a) && has_cells(b);
}

static Box3 in_space(Box box) {
    return (Box3){{box.min.x, box.min.y, 0}, {box.max.x, box.max.y, 0}, box.any};
}

static Box in_plane(Box3 box) {
    return (Box){{box.min.x, box.min.y}, {box.max.x, box.max.y}, box.any};
}

Box box_of(Point a, Point b) {
    return in_plane(box3_of((Point3){a.x, a.y, 0}, (Point3){b.x, b.y, 0}));
}

int64_t aoc_box_width(Box box, AocCaller caller) {
    return extent(in_space(box), box.min.x, box.max.x, caller);
}

int64_t aoc_box_height(Box box, AocCaller caller) {
    return extent(in_space(box), box.min.y, box.max.y, caller);
}

int64_t aoc_box_area(Box box, AocCaller caller) { return aoc_box3_volume(in_space(box), caller); }

Box aoc_box_grow(Box box, int64_t margin, AocCaller caller) {
    return in_plane(grow(in_space(box), margin, 0, caller));
}

Box box_intersect(Box a, Box b) { return in_plane(box3_intersect(in_space(a), in_space(b))); }

// Days call this for every pair of boxes, so it does not go by way of space.
bool box_overlaps(Box a, Box b) {
    return math_max(a.min.x, b.min.x) <= math_min(a.max.x, b.max.x) &&
           math_max(a.min.y, b.min.y) <= math_min(a.max.y, b.max.y) && aoc_box_has_cells(a) &&
           aoc_box_has_cells(b);
}

// A call through a pointer has no line to blame.
int64_t(box_width)(Box box) { return aoc_box_width(box, (AocCaller){0}); }
int64_t(box_height)(Box box) { return aoc_box_height(box, (AocCaller){0}); }
Box(box_grow)(Box box, int margin) { return aoc_box_grow(box, margin, (AocCaller){0}); }
Box3(box3_grow)(Box3 box, int margin) { return aoc_box3_grow(box, margin, (AocCaller){0}); }
