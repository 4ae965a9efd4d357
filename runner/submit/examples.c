#include "submit/examples.h"

#include <unistd.h>

#include "base/file.h"
#include "base/path.h"
#include "base/say.h"
#include "base/text.h"
#include "workspace/answers.h"
#include "workspace/input.h"

// Under [page], `block` is the number of the block that was saved. It marks the text as ours, and
// brings the text back in a fresh clone, which has only the .ini. `both_parts` is the user's word
// that part 2 has no example of its own.

typedef struct {
    Case input_case;
    Str ini_before;
    const CodeBlock *to_save; // or NULL
} Example;

// Both cases, under the lock of their folder.
typedef struct {
    const Page *page;
    CodeBlocks blocks;
    Example first, second;
    int lock;
} Examples;

const CodeBlock *examples_block_in(const Case *input_case, CodeBlocks blocks) {
    Str text;
    if (!file_read_text(input_case->path, &text, &(Error){0})) return NULL;
    text = str_trim_end(text);
    vec_each(code, &blocks) {
        if (str_eq(str_trim_end(code->text), text)) return code;
    }
    return NULL;
}

static bool open_example(Example *example, Case input_case, Error *error) {
    *example = (Example){input_case};
    if (!case_read_ini(&example->input_case, error)) return false;
    example->ini_before = ini_text(&example->input_case.ini);
    return true;
}

static bool begin(Examples *all, const Workspace *workspace, PuzzleId id, const Page *page,
                  Error *error) {
    *all = (Examples){page, example_blocks(page)};
    if (!file_lock(cases_folder(workspace, id), &all->lock, error)) return false;
    if (open_example(&all->first, case_of_user(workspace, id, FIRST_EXAMPLE), error) &&
        open_example(&all->second, case_of_user(workspace, id, SECOND_EXAMPLE), error))
        return true;
    close(all->lock);
    return false;
}

// The .ini goes first, so that a kill between the two leaves no text of ours unmarked.
static bool save(const Example *example, Error *error) {
    const Case *input_case = &example->input_case;
    return (str_eq(ini_text(&input_case->ini), example->ini_before) ||
            ini_write(&input_case->ini, error)) &&
           (!example->to_save || file_write(input_case->path, example->to_save->text, error));
}

static bool commit(const Examples *all, Error *error) {
    bool saved = save(&all->first, error) && save(&all->second, error);
    close(all->lock);
    return saved;
}

static bool has_key(const Example *example, const char *section, const char *key) {
    return ini_find(&example->input_case.ini, section, key) != NULL;
}

static const CodeBlock *remembered_block(const Examples *all, const Example *example) {
    int64_t number;
    bool valid = str_to_int(ini_get(&example->input_case.ini, "page", "block"), &number) &&
                 number >= 1 && number <= all->blocks.len;
    return valid ? &all->blocks.items[number - 1] : NULL;
}

static const CodeBlock *held_block(const Examples *all, const Example *example) {
    return example->to_save ? example->to_save
                            : examples_block_in(&example->input_case, all->blocks);
}

static void put_block(const Examples *all, Example *example, const CodeBlock *code) {
    example->to_save = code;
    ini_set(&example->input_case.ini, "page", "block",
            str_format("%td", code - all->blocks.items + 1));
}

static void fill_if_blank(const Examples *all, Example *example, const CodeBlock *guess) {
    const CodeBlock *code =
        has_key(example, "page", "block") ? remembered_block(all, example) : guess;
    if (code && input_is_blank(example->input_case.path)) put_block(all, example, code);
}

// A guess that the user has deleted leaves its mark under [guessed], and so does not come back.
static bool is_settled(const Example *example, int part) {
    return example->input_case.expected[part - 1].trust != TRUST_NONE ||
           has_key(example, "guessed", text_format("part%d", part));
}

static void offer_answer(const Examples *all, Example *example, int part) {
    const CodeBlock *code = held_block(all, example);
    if (!code || code->part > part || is_settled(example, part)) return;
    Str answer = example_guess_answer(all->page, part, code);
    if (answer.data) answers_set(&example->input_case, part, (Expected){TRUST_GUESSED, answer});
}

static bool second_is_apart(const Examples *all) {
    return has_key(&all->second, "page", "block") && !has_key(&all->first, "page", "both_parts");
}

static void guess_part_two(Examples *all, Str input) {
    const CodeBlock *first = held_block(all, &all->first), *guess = NULL;
    if (!is_settled(&all->first, 2) && !has_key(&all->first, "page", "both_parts"))
        guess = example_guess_second(all->page, all->blocks, first ? first->text : (Str){0}, input);
    if (!guess && !second_is_apart(all)) {
        offer_answer(all, &all->first, 2);
        return;
    }
    fill_if_blank(all, &all->second, guess);
    if (second_is_apart(all) || held_block(all, &all->second) == guess)
        offer_answer(all, &all->second, 2);
}

bool examples_guess(const Workspace *workspace, PuzzleId id, const Page *page, Error *error) {
    Case own = case_of_user(workspace, id, OWN_CASE);
    Str input = case_read(&own, &(Error){0}) ? own.input : (Str){0};
    Examples all;
    if (!begin(&all, workspace, id, page, error)) return false;
    fill_if_blank(&all, &all.first, example_guess_first(page, all.blocks, input));
    offer_answer(&all, &all.first, 1);
    if (page->part_count == 2) guess_part_two(&all, input);
    return commit(&all, error);
}

static bool is_ours(const Examples *all, const Example *example) {
    return input_is_blank(example->input_case.path) ||
           (has_key(example, "page", "block") && held_block(all, example));
}

static void withdraw_guess(Example *example, int part) {
    answers_set(&example->input_case, part, (Expected){TRUST_NONE});
}

static bool replace_block(const Examples *all, Example *example, const CodeBlock *code,
                          Error *error) {
    const Case *input_case = &example->input_case;
    const CodeBlock *held = held_block(all, example);
    if (held && str_eq(held->text, code->text)) return true;
    if (!is_ours(all, example))
        return error_at(error, input_case->path, 0,
                        "this text is yours, so it stays; move or delete it to make room");
    put_block(all, example, code);
    for (int part = 1; part <= 2; part++) {
        withdraw_guess(example, part);
        if (held && input_case->expected[part - 1].trust > TRUST_GUESSED)
            say_warning("%s keeps your 'part%d = %s': see that it suits the new text",
                        path_shown(input_case->ini.path), part,
                        input_case->expected[part - 1].text.data);
    }
    return true;
}

static bool choose_first(Examples *all, const CodeBlock *code, Error *error) {
    if (!replace_block(all, &all->first, code, error)) return false;
    offer_answer(all, &all->first, 1);
    if (!second_is_apart(all)) offer_answer(all, &all->first, 2);
    return true;
}

static bool choose_second(Examples *all, const CodeBlock *code, Error *error) {
    const CodeBlock *first = held_block(all, &all->first);
    bool is_shared = first && str_eq(first->text, code->text);
    if (!is_shared && !replace_block(all, &all->second, code, error)) return false;
    if (is_shared)
        ini_set(&all->first.input_case.ini, "page", "both_parts", str_of("yes"));
    else
        ini_remove(&all->first.input_case.ini, "page", "both_parts");
    withdraw_guess(is_shared ? &all->second : &all->first, 2);
    offer_answer(all, is_shared ? &all->first : &all->second, 2);
    return true;
}

bool examples_choose(const Workspace *workspace, PuzzleId id, const Page *page, int part,
                     int number, Error *error) {
    Examples all;
    if (!begin(&all, workspace, id, page, error)) return false;
    const CodeBlock *code = &vec_at(&all.blocks, number - 1);
    if (part == 2 ? choose_second(&all, code, error) : choose_first(&all, code, error))
        return commit(&all, error);
    close(all.lock);
    return false;
}
