// On disk: a line "2022/12 HASH" for each input.
#include "site/fetched.h"

#include "base/file.h"
#include "base/path.h"
#include "workspace/input.h"

static const char *list_path(void) { return path_join(path_state(), "fetched"); }

static Str read_list(void) {
    Str list = str_of("");
    file_read(list_path(), &list, &(Error){0});
    return list;
}

static Str line_of(PuzzleId id, const char *hash) {
    return str_format("%s %s", puzzle_id_text(id), hash);
}

bool fetched_note(PuzzleId id, Str input, Error *error) {
    Str list = read_list(), line = line_of(id, input_hash(input));
    return str_contains(list, line) ||
           file_write(list_path(), str_format("%s%s\n", list.data, line.data), error);
}

bool fetched_differs(PuzzleId id, const Case *own) {
    Str list = read_list();
    return str_contains(list, line_of(id, "")) && !str_contains(list, line_of(id, own->hash));
}
