#include "puzzle/examples.h"

#include "base/path.h"
#include "base/say.h"
#include "base/text.h"
#include "base/units.h"
#include "puzzle/example_files.h"
#include "site/inputs.h"
#include "workspace/answers.h"
#include "workspace/input.h"

// The keys under [page] that mark the case which the user chose for part 2: the first example, or
// any other.
#define BOTH_PARTS_KEY "both_parts"
#define PART_TWO_KEY "for_part2"

typedef struct {
    const Page *page;
    Str input; // the user's own, or empty
    Examples guesses;
    ExampleFiles files;
} Saver;

static bool begin(Saver *saver, const Workspace *workspace, PuzzleId id, const Page *page,
                  Error *error) {
    Case own = case_of_user(workspace, id, OWN_CASE);
    CodeBlocks blocks = example_blocks(page);
    *saver = (Saver){page, case_read(&own, &(Error){0}) ? own.input : (Str){0}};
    saver->guesses = example_guess_all(page, blocks, saver->input);
    return example_files_open(&saver->files, workspace, id, blocks, error);
}

static bool holds(const ExampleFile *file, const CodeBlock *code) {
    return file->code && str_eq(file->code->text, code->text);
}

static bool is_free(const ExampleFile *file) {
    return file->is_blank && !example_file_has(file, "block");
}

// The user may have edited the text since, but the block is not saved a second time.
static bool was_saved_in(const Saver *saver, const ExampleFile *file, const CodeBlock *code) {
    return holds(file, code) || str_eq(ini_get(&file->input_case.ini, "page", "block"),
                                       text_format("%td", code - saver->files.blocks.items + 1));
}

// The first case after `example` that has neither a text nor an answer, or NULL.
static ExampleFile *free_file(Saver *saver) {
    example_files_each(file, &saver->files) {
        if (file > saver->files.items && is_free(file) &&
            !case_answered_parts(&file->input_case, TRUST_GUESSED))
            return file;
    }
    return NULL;
}

static ExampleFile *chosen_for_part_two(Saver *saver) {
    example_files_each(file, &saver->files) {
        if (example_file_has(file, BOTH_PARTS_KEY) || example_file_has(file, PART_TWO_KEY))
            return file;
    }
    return NULL;
}

static Str answer_for(Saver *saver, const ExampleFile *file, int part) {
    const Example *guess = NULL;
    vec_each(example, &saver->guesses) {
        if (holds(file, example->code)) guess = example;
    }
    const ExampleFile *chosen = chosen_for_part_two(saver);
    if (part == 2 && chosen && chosen != file) return (Str){0};
    if (guess && guess->answers[part - 1].data) return guess->answers[part - 1];
    // The user has overruled the guess, and says that this block is what the text is about.
    bool is_overruled = (part == 2 && chosen) || (!guess && file == saver->files.items);
    return is_overruled ? example_guess_as_only(saver->page, file->code).answers[part - 1]
                        : (Str){0};
}

// A guess that was deleted leaves its line under [guessed], and so does not come back.
static bool is_settled(const Case *example, int part) {
    return example->expected[part - 1].trust != TRUST_NONE ||
           ini_find(&example->ini, "guessed", text_format("part%d", part));
}

static bool add_answers_and_save(Saver *saver, Error *error) {
    example_files_each(file, &saver->files) {
        for (int part = 1; part <= 2 && file->code; part++) {
            Str answer = answer_for(saver, file, part);
            if (answer.data && !is_settled(&file->input_case, part))
                answers_set(&file->input_case, part, (Expected){TRUST_GUESSED, answer});
        }
    }
    return example_files_save(&saver->files, error);
}

// Returns false if there is no room for it.
static bool add_further_example(Saver *saver, const Example *example) {
    if (!example->answers[0].data && chosen_for_part_two(saver)) return true;
    example_files_each(file, &saver->files) {
        if (was_saved_in(saver, file, example->code)) return true;
    }
    ExampleFile *file = free_file(saver);
    if (file) example_files_put(&saver->files, file, example->code);
    return file;
}

bool examples_guess(const Workspace *workspace, PuzzleId id, const Page *page, Error *error) {
    Saver saver;
    if (!begin(&saver, workspace, id, page, error)) return false;
    bool any_answer = false, has_first = false;
    int left_out = 0;
    vec_each(example, &saver.guesses) any_answer |= example->answers[0].data != NULL;
    vec_each(example, &saver.guesses) {
        if (!example->answers[0].data && !example->answers[1].data && (has_first || any_answer))
            continue;
        if (has_first)
            left_out += !add_further_example(&saver, example);
        else if (is_free(saver.files.items))
            example_files_put(&saver.files, saver.files.items, example->code);
        has_first = true;
    }
    if (left_out > 0)
        say("Only %d examples are saved, and the page has %d more.", MOST_EXAMPLES, left_out);
    bool saved = add_answers_and_save(&saver, error);
    example_files_close(&saver.files);
    return saved;
}

static void withdraw_guess(ExampleFile *file, int part) {
    answers_set(&file->input_case, part, (Expected){TRUST_NONE});
}

static bool replace_text(const Saver *saver, ExampleFile *file, const CodeBlock *code,
                         Error *error) {
    const Case *input_case = &file->input_case;
    if (holds(file, code)) return true;
    if (!file->is_blank && !(file->code && example_file_has(file, "block")))
        return error_at(error, input_case->path, 0,
                        "this text is yours, so it stays; move or delete it to make room");
    for (int part = 1; part <= 2; part++) {
        withdraw_guess(file, part);
        if (file->code && input_case->expected[part - 1].trust > TRUST_GUESSED)
            say_warning("%s keeps your 'part%d = %s': see that it suits the new text",
                        path_shown(input_case->ini.path), part,
                        input_case->expected[part - 1].text.data);
    }
    example_files_put(&saver->files, file, code);
    return true;
}

// The case that has the block; else one of ours that is for part 2 alone; else a free one.
static ExampleFile *file_for_part_two(Saver *saver, const CodeBlock *code) {
    example_files_each(file, &saver->files) {
        if (holds(file, code)) return file;
    }
    example_files_each(file, &saver->files) {
        if (file > saver->files.items && file->code && example_file_has(file, "block") &&
            !is_settled(&file->input_case, 1))
            return file;
    }
    return free_file(saver);
}

static bool choose_for_part_two(Saver *saver, const CodeBlock *code, Error *error) {
    ExampleFile *chosen = file_for_part_two(saver, code);
    if (!chosen)
        return error_set(error, EXIT_FAILED, "all %d examples are in use: delete one to make room",
                         MOST_EXAMPLES);
    if (!replace_text(saver, chosen, code, error)) return false;
    example_files_each(file, &saver->files) {
        ini_remove(&file->input_case.ini, "page", BOTH_PARTS_KEY);
        ini_remove(&file->input_case.ini, "page", PART_TWO_KEY);
        if (file != chosen) withdraw_guess(file, 2);
    }
    ini_set(&chosen->input_case.ini, "page",
            chosen == saver->files.items ? BOTH_PARTS_KEY : PART_TWO_KEY, str_of("yes"));
    return true;
}

// Makes a block the first example, or for `part` 2 the example of that part.
static bool choose(const Workspace *workspace, PuzzleId id, const Page *page, int part, int number,
                   Error *error) {
    Saver saver;
    if (!begin(&saver, workspace, id, page, error)) return false;
    const CodeBlock *code = &vec_at(&saver.files.blocks, number - 1);
    bool chosen = part == 2 ? choose_for_part_two(&saver, code, error)
                            : replace_text(&saver, saver.files.items, code, error);
    bool saved = chosen && add_answers_and_save(&saver, error);
    example_files_close(&saver.files);
    return saved;
}

static bool fetch_and_guess(const Workspace *workspace, PuzzleId id, const Page *page, bool offline,
                            Error *error) {
    if (!offline && site_has_cookie() && !site_fetch_input(workspace, id, error))
        say_warning("%s", error_text(error));
    return examples_guess(workspace, id, page, error);
}

static bool list(const Workspace *workspace, PuzzleId id, CodeBlocks blocks, SavedExamples *saved,
                 Error *error) {
    *saved = (SavedExamples){0};
    for (int i = 0; i < MOST_EXAMPLES; i++) {
        Case example = example_files_case(workspace, id, i);
        if (input_is_blank(example.path)) continue;
        if (!case_read_ini(&example, error)) return false;
        const CodeBlock *code = example_files_block_in(&example, blocks);
        vec_push(saved, (SavedExample){example, code ? code - blocks.items + 1 : 0});
    }
    return true;
}

bool examples_update(const Workspace *workspace, PuzzleId id, const Page *page,
                     ExamplesOptions options, SavedExamples *saved, Error *error) {
    CodeBlocks blocks = example_blocks(page);
    if (options.block > blocks.len)
        return error_set(error, EXIT_USAGE, "there is no block %d: the page has %s", options.block,
                         units_count(blocks.len, "code block"));
    bool updated = options.block ? choose(workspace, id, page, options.part, options.block, error)
                                 : blocks.len == 0 ||
                                       fetch_and_guess(workspace, id, page, options.offline, error);
    return updated && list(workspace, id, blocks, saved, error);
}
