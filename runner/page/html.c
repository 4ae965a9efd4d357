#include "page/html.h"

#include <aoc/strbuf.h>
#include <ctype.h>
#include <gumbo.h>
#include <setjmp.h>
#include <strings.h>
#include <time.h>

// The site's largest pages are under 100 KiB and about ten elements deep.
enum { LARGEST_PAGE = 1 << 20, DEEPEST = 64, MOST_MEMORY = 64 << 20, MOST_CPU_SECONDS = 2 };

// Gumbo needs quadratic time and memory for some markup, and has no limits of its own. It
// allocates for every token, so its allocator can stop it with longjmp(). Its memory is on the
// arena, so nothing leaks.
typedef struct {
    size_t bytes, calls;
    clock_t started;
    jmp_buf spent;
} Budget;

static void *allocate(void *context, size_t size) {
    Budget *budget = context;
    budget->bytes += size;
    bool late = ++budget->calls % 1024 == 0 &&
                clock() - budget->started > (clock_t)MOST_CPU_SECONDS * CLOCKS_PER_SEC;
    if (late || budget->bytes > MOST_MEMORY) longjmp(budget->spent, 1);
    return arena_alloc_raw((ptrdiff_t)size, 1, _Alignof(max_align_t));
}

static void deallocate(void *context, void *block) { (void)context, (void)block; }

static const GumboNode *parse_within(Budget *budget, Str bytes) {
    GumboOptions options = kGumboDefaultOptions;
    options.allocator = allocate;
    options.deallocator = deallocate;
    options.userdata = budget;
    options.max_errors = 0;
    if (setjmp(budget->spent)) return NULL;
    return gumbo_parse_with_options(&options, bytes.data, (size_t)bytes.len)->root;
}

// Odd mixtures of these elements make gumbo abort. No puzzle has any, so they are renamed first.
static Str without_hazards(Str bytes) {
    static const char *const HAZARDS[] = {"svg",      "math",    "table",   "select",
                                          "template", "isindex", "frameset"};
    char *copy = str_cstr(bytes);
    for (ptrdiff_t at = 0; at < bytes.len; at++) {
        if (copy[at] != '<') continue;
        char *name = copy + at + 1 + (copy[at + 1] == '/');
        for (int i = 0; i < AOC_COUNT(HAZARDS); i++)
            if (strncasecmp(name, HAZARDS[i], strlen(HAZARDS[i])) == 0) *name = 'x';
    }
    return (Str){copy, bytes.len};
}

static const char *attribute_of(const GumboElement *element, const char *name) {
    const GumboAttribute *attribute = gumbo_get_attribute(&element->attributes, name);
    return attribute ? attribute->value : NULL;
}

static bool add_node(Html *parent, const GumboNode *source, int depth) {
    if (source->type == GUMBO_NODE_TEXT || source->type == GUMBO_NODE_WHITESPACE) {
        vec_push(&parent->children, arena_copy(&(Html){.text = str_of(source->v.text.text)}, 1));
        return true;
    }
    const GumboElement *element = &source->v.element;
    if (source->type != GUMBO_NODE_ELEMENT || element->tag == GUMBO_TAG_SCRIPT ||
        element->tag == GUMBO_TAG_STYLE)
        return true;

    Html *node = arena_new(Html, 1);
    node->tag = gumbo_normalized_tagname(element->tag);
    node->classes = str_of(attribute_of(element, "class"));
    node->link = attribute_of(element, "href");
    vec_push(&parent->children, node);
    for (unsigned i = 0; i < element->children.length; i++)
        if (depth == DEEPEST || !add_node(node, element->children.data[i], depth + 1)) return false;
    return true;
}

bool html_parse(Str bytes, const Html **root, Error *error) {
    if (bytes.len > LARGEST_PAGE)
        return error_set(error, EXIT_SITE, "the page is larger than the limit of %d MiB",
                         LARGEST_PAGE >> 20);
    const GumboNode *source = parse_within(&(Budget){.started = clock()}, without_hazards(bytes));
    Html *document = arena_copy(&(Html){.tag = ""}, 1);
    *root = document;
    return (source && add_node(document, source, 0)) ||
           error_set(error, EXIT_SITE, "the page is too tangled to be one of the site's");
}

bool html_has_class(const Html *node, const char *name) {
    for (Str rest = node->classes; rest.len > 0;)
        if (str_eq(str_trim(str_cut(&rest, " ")), name)) return true;
    return false;
}

static void collect(const Html *node, const char *tag, const char *class_name, HtmlList *found) {
    vec_each(child, &node->children) {
        if (str_eq((*child)->tag, tag) && (!class_name || html_has_class(*child, class_name)))
            vec_push(found, *child);
        else
            collect(*child, tag, class_name, found);
    }
}

HtmlList html_find_all(const Html *node, const char *tag, const char *class_name) {
    HtmlList found = {0};
    if (node) collect(node, tag, class_name, &found);
    return found;
}

const Html *html_find(const Html *node, const char *tag, const char *class_name) {
    HtmlList found = html_find_all(node, tag, class_name);
    return found.len > 0 ? found.items[0] : NULL;
}

static void add_space(StrBuf *words) {
    if (words->len > 0 && words->data[words->len - 1] != ' ') strbuf_put(words, ' ');
}

static void add_words(StrBuf *words, const Html *node) {
    for (Str rest = node->text; rest.len > 0;) {
        if (str_skip(&rest, "\u00A0")) {
            add_space(words);
            continue;
        }
        if (isspace((unsigned char)*rest.data))
            add_space(words);
        else
            strbuf_put(words, *rest.data);
        rest = str_slice(rest, 1, rest.len);
    }
    vec_each(child, &node->children) add_words(words, *child);
    if (str_eq(node->tag, "p") || str_eq(node->tag, "br")) add_space(words);
}

Str html_words(const Html *node) {
    StrBuf words = {0};
    if (node) add_words(&words, node);
    return str_of(str_cstr(str_trim(strbuf_str(&words))));
}

// The name may be a link, and is followed by badges and a count of stars.
static Str first_text(const Html *node) {
    Str text = node->tag ? str_of("") : html_words(node);
    for (ptrdiff_t i = 0; i < node->children.len && text.len == 0; i++)
        text = first_text(node->children.items[i]);
    return text;
}

Str html_user(const Html *root) {
    const Html *user = html_find(root, "div", "user");
    return user ? first_text(user) : (Str){0};
}

bool html_is_logged_out(const Html *root) {
    return !html_user(root).data && str_contains(html_words(root), "[Log In]");
}
