#include "puzzle/example_files.h"

#include <unistd.h>

#include "base/file.h"
#include "base/text.h"
#include "workspace/input.h"

Case example_files_case(const Workspace *workspace, PuzzleId id, int index) {
    return case_of_user(workspace, id,
                        index ? text_format(FIRST_EXAMPLE "%d", index + 1) : FIRST_EXAMPLE);
}

const CodeBlock *example_files_block_in(const Case *input_case, CodeBlocks blocks) {
    Str text;
    if (!file_read_text(input_case->path, &text, &(Error){0})) return NULL;
    vec_each(code, &blocks) {
        if (str_eq(str_trim_end(code->text), str_trim_end(text))) return code;
    }
    return NULL;
}

bool example_file_has(const ExampleFile *file, const char *key) {
    return ini_find(&file->input_case.ini, "page", key) != NULL;
}

void example_files_put(const ExampleFiles *files, ExampleFile *file, const CodeBlock *code) {
    file->code = code;
    file->is_blank = false;
    file->has_new_text = true;
    ini_set(&file->input_case.ini, "page", "block",
            str_format("%td", code - files->blocks.items + 1));
}

static bool read_file(const ExampleFiles *files, ExampleFile *file, Error *error) {
    if (!case_read_ini(&file->input_case, error)) return false;
    file->ini_before = ini_text(&file->input_case.ini);
    file->is_blank = input_is_blank(file->input_case.path);
    file->code = example_files_block_in(&file->input_case, files->blocks);
    int64_t number;
    if (file->is_blank && str_to_int(ini_get(&file->input_case.ini, "page", "block"), &number) &&
        number >= 1 && number <= files->blocks.len)
        example_files_put(files, file, &files->blocks.items[number - 1]);
    return true;
}

bool example_files_open(ExampleFiles *files, const Workspace *workspace, PuzzleId id,
                        CodeBlocks blocks, Error *error) {
    *files = (ExampleFiles){blocks};
    if (!file_lock(cases_folder(workspace, id), &files->lock, error)) return false;
    for (int i = 0; i < MOST_EXAMPLES; i++) {
        files->items[i].input_case = example_files_case(workspace, id, i);
        if (read_file(files, &files->items[i], error)) continue;
        example_files_close(files);
        return false;
    }
    return true;
}

// The .ini goes first, so that a kill between the two leaves no text of ours unmarked.
bool example_files_save(const ExampleFiles *files, Error *error) {
    example_files_each(file, files) {
        const Ini *ini = &file->input_case.ini;
        if (!str_eq(ini_text(ini), file->ini_before) && !ini_write(ini, error)) return false;
        if (file->has_new_text && !file_write(file->input_case.path, file->code->text, error))
            return false;
    }
    return true;
}

void example_files_close(const ExampleFiles *files) { close(files->lock); }
