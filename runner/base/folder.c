#include "base/folder.h"

#include <dirent.h>
#include <errno.h>
#include <sys/stat.h>

#include "base/path.h"

bool folder_exists(const char *path) {
    struct stat info;
    return stat(path, &info) == 0 && S_ISDIR(info.st_mode);
}

bool folder_make(const char *path, Error *error) {
    if (folder_exists(path)) return true;
    const char *parent = path_parent(path);
    if (!str_eq(parent, path) && !folder_make(parent, error)) return false;
    if (mkdir(path, 0777) == 0 || (errno == EEXIST && folder_exists(path))) return true;
    return error_system(error, "make the folder", path);
}

Words folder_list(const char *path, const char *suffix) {
    Words paths = {0};
    DIR *folder = opendir(path);
    if (!folder) return paths;
    for (const struct dirent *entry; (entry = readdir(folder));)
        if (entry->d_name[0] != '.' && str_ends(entry->d_name, suffix))
            vec_push(&paths, path_join(path, entry->d_name));
    closedir(folder);
    words_sort(paths);
    return paths;
}

// Links can make a loop, so a folder is not entered from inside itself.
static void walk(const char *path, const char *suffix, Words *entered, Words *found) {
    const char *real = path_resolved(path);
    if (words_contain(*entered, real)) return;
    vec_push(entered, real);
    Words entries = folder_list(path, "");
    vec_each(entry, &entries) {
        if (folder_exists(*entry))
            walk(*entry, suffix, entered, found);
        else if (str_ends(*entry, suffix))
            vec_push(found, *entry);
    }
    entered->len--;
}

Words folder_walk(const char *path, const char *suffix) {
    Words entered = {0}, found = {0};
    walk(path, suffix, &entered, &found);
    return found;
}
