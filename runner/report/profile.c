#include "report/profile.h"

#include <aoc/map.h>
#include <aoc/sort.h>
#include <aoc/strbuf.h>

#include "base/path.h"
#include "base/text.h"
#include "base/units.h"
#include "base/words.h"
#include "report/table.h"
#include "report/trace.h"

#define NO_LINE "(no line of yours)"

typedef struct {
    const char *name;
    SourceLine place;
    int64_t ns, toolkit_ns, library_ns, bytes;
} LineCost;

typedef Vec(LineCost) LineCosts;

static void add_cost(LineCost *sum, LineCost more) {
    sum->ns += more.ns;
    sum->toolkit_ns += more.toolkit_ns;
    sum->library_ns += more.library_ns;
    sum->bytes += more.bytes;
}

static LineCosts costs_of(const Profile *profile) {
    LineCosts costs = {0};
    Map(Str, ptrdiff_t) indices = {0};
    vec_each(sample, &profile->samples) {
        SourceLine place = sample->calls.len ? vec_first(&sample->calls) : (SourceLine){0};
        const char *name = place.file ? trace_line_name(place) : NO_LINE;
        if (!map_has(&indices, str_of(name))) {
            map_put(&indices, str_of(name), costs.len);
            vec_push(&costs, (LineCost){name, place});
        }
        int64_t called_ns = sample->callee ? sample->ns : 0;
        add_cost(&costs.items[map_at(&indices, str_of(name))],
                 (LineCost){.ns = sample->ns,
                            .toolkit_ns = sample->in_toolkit ? called_ns : 0,
                            .library_ns = sample->in_toolkit ? 0 : called_ns,
                            .bytes = sample->bytes});
    }
    vec_sort_by(cost, &costs, -cost->ns);
    return costs;
}

static const char *percent(int64_t part, int64_t whole, int decimals) {
    return part ? text_format("%.*f%%", decimals, 100.0 * (double)part / (double)whole) : NULL;
}

static void add_cost_row(Table *table, LineCost cost, int64_t all_ns, Style style) {
    table_row(table, {cost.name, style}, {percent(cost.ns, all_ns, 1), STYLE_BOLD},
              {percent(cost.toolkit_ns, cost.ns, 0)}, {percent(cost.library_ns, cost.ns, 0)},
              {cost.bytes ? units_bytes(cost.bytes) : NULL}, {trace_line_text(cost.place)});
}

// A line has a row if it took a two-hundredth of the time, or a fiftieth of the memory.
void profile_print(const Profile *profile) {
    Table table = {{"Line", ">Time", ">In toolkit", ">In libraries", ">Memory", "~Source"}};
    LineCosts costs = costs_of(profile);
    LineCost all = {"total"}, others = {"other lines"};
    vec_each(cost, &costs) add_cost(&all, *cost);
    vec_each(cost, &costs) {
        if (cost->ns > all.ns / 200 || cost->bytes > all.bytes / 50)
            add_cost_row(&table, *cost, all.ns, STYLE_CYAN);
        else
            add_cost(&others, *cost);
    }
    if (others.ns || others.bytes) add_cost_row(&table, others, all.ns, STYLE_DIM);
    add_cost_row(&table, all, all.ns, STYLE_PLAIN);
    table_print(&table);
}

enum { WIDTH = 1200, MARGIN = 10, TOP = 40, ROW = 20, LETTER = 7 };

// A box of the flame graph, with those that stand on it.
typedef struct Flame {
    const char *name, *colour;
    SourceLine place;
    int64_t ns;
    Vec(struct Flame *) above;
} Flame;

static Flame *flame_above(Flame *below, Flame wanted, int64_t ns) {
    ptrdiff_t at = 0;
    while (at < below->above.len && !str_eq(below->above.items[at]->name, wanted.name)) at++;
    if (at == below->above.len) vec_push(&below->above, arena_copy(&wanted, 1));
    below->above.items[at]->ns += ns;
    return below->above.items[at];
}

// Returns how many boxes it stacked. A recursion is cut short: from a line's outermost call it
// goes straight on to what its innermost led to.
static int add_flames(Flame *flame, const ProfileSample *sample) {
    int height = 0;
    const SourceLine *calls = sample->calls.items;
    if (sample->goes_on || sample->calls.len == 0) {
        flame = flame_above(
            flame, (Flame){sample->calls.len ? "(further calls)" : NO_LINE, "#d8dee4"}, sample->ns);
        height++;
    }
    for (ptrdiff_t at = sample->calls.len; at-- > 0; height++) {
        SourceLine call = calls[at];
        for (at = 0; !source_lines_equal(calls[at], call);) at++;
        flame = flame_above(flame, (Flame){trace_line_name(call), "#ffb366", call}, sample->ns);
    }
    if (sample->callee)
        flame_above(flame, (Flame){sample->callee, sample->in_toolkit ? "#9ecbff" : "#d8dee4"},
                    sample->ns);
    return height + (sample->callee != NULL);
}

static void draw_flames(StrBuf *svg, Flame *below, double x, int y, int64_t all_ns) {
    vec_sort_by(flame, &below->above, -(*flame)->ns);
    vec_each(each, &below->above) {
        Flame *flame = *each;
        double width = (WIDTH - 2 * MARGIN) * (double)flame->ns / (double)all_ns;
        const char *source = trace_line_text(flame->place);
        const char *name = terminal_line(str_of(flame->name));
        strbuf_format(svg,
                      "<g><title>%s %s %s</title><rect x=\"%.1f\" y=\"%d\" width=\"%.1f\" "
                      "height=\"%d\" fill=\"%s\" stroke=\"#fff\"/>",
                      text_for_xml(name), percent(flame->ns, all_ns, 1), text_for_xml(source), x, y,
                      width, ROW, flame->colour);
        const char *label = !flame->place.file ? name
                            : str_eq(flame->place.file, below->place.file)
                                ? text_format("%lld: %s", (long long)flame->place.line, source)
                                : text_format("%s: %s", path_name(name), source);
        if (width > 5 * LETTER)
            strbuf_format(svg, "<text x=\"%.1f\" y=\"%d\">%s</text>", x + 3, y + ROW - 6,
                          text_for_xml(terminal_fit(label, (int)((width - 6) / (LETTER + 0.3)))));
        strbuf_add(svg, "</g>\n");
        draw_flames(svg, flame, x, y - ROW, all_ns);
        x += width;
    }
}

Str profile_flame_graph(const Profile *profile, const char *title) {
    Flame ground = {0};
    int rows = 0;
    vec_each(sample, &profile->samples) {
        int height = sample->ns ? add_flames(&ground, sample) : 0;
        if (height > rows) rows = height;
    }
    int height = TOP + rows * ROW + MARGIN;
    StrBuf svg = {0};
    strbuf_format(&svg,
                  "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
                  "viewBox=\"0 0 %d %d\" font-family=\"monospace\" font-size=\"12\">\n"
                  "<rect width=\"100%%\" height=\"100%%\" fill=\"#fff\"/>\n"
                  "<text x=\"%d\" y=\"24\" font-weight=\"bold\">%s: your lines are orange, the "
                  "toolkit is blue, and libraries are grey</text>\n",
                  WIDTH, height, WIDTH, height, MARGIN, text_for_xml(terminal_line(str_of(title))));
    draw_flames(&svg, &ground, MARGIN, height - MARGIN - ROW, profile->ns);
    strbuf_add(&svg, "</svg>\n");
    return strbuf_str(&svg);
}
