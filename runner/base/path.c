#include "base/path.h"

#include <limits.h>
#include <pwd.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/system.h"
#include "base/text.h"

const char *path_join(const char *folder, const char *name) {
    if (*name == '/') return name;
    return text_format("%s%s%s", folder, str_ends(folder, "/") ? "" : "/", name);
}

const char *path_parent(const char *path) {
    const char *slash = strrchr(path, '/');
    return !slash ? "." : slash == path ? "/" : str_cstr((Str){path, slash - path});
}

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *path_current(void) {
    static char current[PATH_MAX];
    return *current || getcwd(current, sizeof current) ? current : "/";
}

const char *path_absolute(const char *path) { return path_join(path_current(), path); }

const char *path_resolved(const char *path) {
    char resolved[PATH_MAX];
    return realpath(path, resolved) ? str_cstr(str_of(resolved)) : path;
}

const char *path_within(const char *folder, const char *path) {
    size_t len = strlen(folder);
    return strncmp(folder, path, len) == 0 && path[len] == '/' ? path + len + 1 : NULL;
}

const char *path_shown(const char *path) {
    const char *within = path_within(path_current(), path);
    return within ? within : path;
}

static bool take_last_number(Str *place, int64_t *number) {
    ptrdiff_t colon = place->len - 1;
    while (colon > 0 && place->data[colon] != ':') colon--;
    if (colon <= 0 || !str_to_int(str_slice(*place, colon + 1, place->len), number)) return false;
    place->len = colon;
    return true;
}

bool path_split_line(Str *place, int64_t *line) {
    if (!take_last_number(place, line)) return false;
    take_last_number(place, line);
    return true;
}

const char *path_of_self(void) {
    static char resolved[PATH_MAX];
    if (*resolved) return resolved;
    char self[PATH_MAX] = "";
    const char *found = system_own_path(self, sizeof self) ? self : path_of_program("aoc");
    if (found && realpath(found, resolved)) return resolved;
    *resolved = '\0';
    return found ? str_cstr(str_of(found)) : "aoc";
}

static bool is_program(const char *path) {
    struct stat info;
    return stat(path, &info) == 0 && S_ISREG(info.st_mode) && access(path, X_OK) == 0;
}

const char *path_of_program(const char *name) {
    if (strchr(name, '/')) return is_program(name) ? path_absolute(name) : NULL;
    const char *folders = getenv("PATH");
    for (Str rest = str_of(folders ? folders : "/usr/local/bin:/usr/bin:/bin"); rest.len > 0;) {
        const char *path = path_join(path_absolute(str_cstr(str_cut(&rest, ":"))), name);
        if (is_program(path)) return path;
    }
    return NULL;
}

const char *path_home(void) {
    const char *home = getenv("HOME");
    if (home && *home) return path_absolute(home);
    const struct passwd *user = getpwuid(geteuid());
    return user ? str_cstr(str_of(user->pw_dir)) : "/";
}

const char *path_temporary(void) {
    const char *folder = getenv("TMPDIR");
    struct stat info;
    return folder && stat(folder, &info) == 0 && S_ISDIR(info.st_mode) ? path_absolute(folder)
                                                                       : "/tmp";
}

static const char *user_folder(const char *variable, const char *in_home) {
    const char *set = getenv(variable);
    return path_join(set && *set == '/' ? set : path_join(path_home(), in_home), "aoc");
}

const char *path_cache(void) { return user_folder("XDG_CACHE_HOME", ".cache"); }
const char *path_config(void) { return user_folder("XDG_CONFIG_HOME", ".config"); }
const char *path_data(void) { return user_folder("XDG_DATA_HOME", ".local/share"); }
const char *path_state(void) { return user_folder("XDG_STATE_HOME", ".local/state"); }
