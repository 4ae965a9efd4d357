#include <aoc/strbuf.h>
#include <math.h>

#include "base/machine.h"
#include "base/terminal.h"
#include "base/text.h"
#include "base/units.h"
#include "bench/tables.h"

enum {
    ROW = 26,
    BAR = 16,
    TOP = 48,
    BOTTOM = 34,
    MARGIN = 16,
    PLOT = 420,
    VALUE = 70,
    LETTER = 7,
    LONGEST_LABEL = 60
};

typedef struct {
    Results results;
    int first_decade, last_decade; // powers of ten, in nanoseconds
    int left, bottom;              // of the plot
} Layout;

static const char *label_of(const Result *result) {
    return terminal_fit(terminal_line(str_of(bench_label(result))), LONGEST_LABEL);
}

static Layout layout_of(Results all) {
    Layout layout = {.first_decade = INT32_MAX};
    vec_each(result, &all) {
        if (!result_is_benchmark(result)) continue;
        vec_push(&layout.results, *result);
        double decade = log10((double)result->total.ns);
        int first = (int)floor(decade - 0.2),
            left = 2 * MARGIN + LETTER * terminal_width(str_of(label_of(result)));
        if (first < layout.first_decade) layout.first_decade = first > 0 ? first : 0;
        if ((int)decade + 1 > layout.last_decade) layout.last_decade = (int)decade + 1;
        if (left > layout.left) layout.left = left;
    }
    layout.bottom = TOP + ROW * (int)layout.results.len;
    return layout;
}

static double x_of(const Layout *layout, double decade) {
    return layout->left +
           PLOT * (decade - layout->first_decade) / (layout->last_decade - layout->first_decade);
}

static void add_text(StrBuf *svg, double x, int y, const char *attributes, const char *text) {
    strbuf_format(svg, "<text x=\"%.1f\" y=\"%d\" %s>%s</text>\n", x, y, attributes,
                  text_for_xml(terminal_line(str_of(text))));
}

static void add_axis(StrBuf *svg, const Layout *layout) {
    static const char *const units[] = {"ns", "µs", "ms", "s"};
    for (int decade = layout->first_decade; decade <= layout->last_decade; decade++) {
        double x = x_of(layout, decade);
        int unit = (decade >= 3) + (decade >= 6) + (decade >= 9);
        strbuf_format(svg, "<path d=\"M%.1f %dV%d\" stroke=\"#d8dee4\"/>\n", x, TOP - 4,
                      layout->bottom + 2);
        add_text(svg, x, layout->bottom + 18, "text-anchor=\"middle\" fill=\"#57606a\"",
                 text_format("%.0f %s", pow(10, decade - 3 * unit), units[unit]));
    }
}

static void add_bar(StrBuf *svg, const Layout *layout, const Result *result, int top) {
    double end = x_of(layout, log10((double)result->total.ns));
    const char *colour = str_eq(result->module.variant, DEFAULT_VARIANT) ? "#2f81f7" : "#a5b4c4";
    add_text(svg, layout->left - 8, top + 12, "text-anchor=\"end\"", label_of(result));
    strbuf_format(svg,
                  "<rect x=\"%d\" y=\"%d\" width=\"%.1f\" height=\"%d\" rx=\"2\" fill=\"%s\"/>\n",
                  layout->left, top, end - layout->left, BAR, colour);
    add_text(svg, end + 6, top + 12, "font-weight=\"bold\"", units_time(result->total.ns));
}

Str bench_chart(Results results) {
    Layout layout = layout_of(results);
    int width = layout.left + PLOT + VALUE, height = layout.bottom + BOTTOM;
    StrBuf svg = {0};
    strbuf_format(&svg,
                  "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
                  "viewBox=\"0 0 %d %d\" "
                  "font-family=\"sans-serif\" font-size=\"12\" fill=\"#1f2328\">\n"
                  "<rect width=\"100%%\" height=\"100%%\" rx=\"6\" fill=\"#fff\"/>\n",
                  width, height, width, height);
    add_text(&svg, MARGIN, 26, "font-size=\"14\" font-weight=\"bold\"",
             text_format("Median time on %s (logarithmic scale)",
                         terminal_fit(machine_processor(), 40)));
    add_axis(&svg, &layout);
    for (int row = 0; row < layout.results.len; row++)
        add_bar(&svg, &layout, &layout.results.items[row], TOP + ROW * row + (ROW - BAR) / 2);
    strbuf_add(&svg, "</svg>\n");
    return strbuf_str(&svg);
}
