"""Each part gives what it would give alone, and a part that returns nothing is told so."""

import resource

from support import AocTest, day_source


def allow_files():
    resource.setrlimit(resource.RLIMIT_NOFILE, (4096, 4096))


class SharedFiles(AocTest):
    def test_both_parts_read_all_of_what_prepare_opened(self):
        self.add_day(r"""
            #include <aoc.h>
            #include <dirent.h>
            #include <fcntl.h>
            #include <unistd.h>
            static FILE *file, *journal;
            static DIR *folder;
            static void prepare(Puzzle *puzzle) {
                Str how = str_trim(puzzle->input);
                fputs("prepared\n", stderr);
                journal = fopen("journal", "w");
                folder = opendir("days/2022");
                if (str_eq(how, "file")) file = fopen("numbers", "r");
                if (str_eq(how, "stdin")) file = freopen("numbers", "r", stdin);
                if (str_eq(how, "high")) file = fdopen(dup2(open("numbers", O_RDONLY), 200), "r");
                for (int i = 0; str_eq(how, "many") && i < 1100; i++) file = fopen("numbers", "r");
                if (str_eq(how, "pipe")) file = popen("cat numbers", "r");
                if (str_eq(how, "scratch")) fputs("#1 2 3", file = tmpfile()), rewind(file);
                setvbuf(file, NULL, _IONBF, 0);
                fgetc(file);
            }
            static Answer sum(Puzzle *puzzle) {
                int total = 0;
                for (int number; fscanf(file, "%d", &number) == 1;) total += number;
                for (struct dirent *it; (it = readdir(folder));) total += 100 * !!atoi(it->d_name);
                if (str_starts(puzzle->input, "scratch")) rewind(file), fputs("#9", file);
                fputs("done\n", journal);
                return answer_int(total);
            }
            AOC_DAY(.prepare = prepare, .part1 = sum, .part2 = sum);
        """)
        self.write("numbers", "#1 2 3\n")
        for how, prepares in dict(pipe=2, scratch=2, many=2, file=1, stdin=1, high=1).items():
            with self.subTest(how):
                run = self.aoc("run", 1, "--quiet", "--input=-", stdin=how, preexec_fn=allow_files)
                self.assertEqual(run.stdout, "106\n106\n")
                self.assertEqual(run.stderr.count("prepared"), prepares)
        self.assertEqual(self.read("journal"), "done\ndone\n")


class MissingReturn(AocTest):
    def test_it_is_named_with_its_line_on_every_run(self):
        helper = "static int never_ends(int n) { for (; n < 9; n++) if (n > 3) return n; }"
        self.add_day(day_source("answer_int(never_ends(0));", 'answer_text("%d", 2);', top=helper))
        for options in [], [], ["--sanitize"]:
            for line, part in zip((4, 5), self.parts("run", 1, *options, status=1)):
                error = part["error"]
                self.assertIn("without `return`", error["message"])
                self.assertEqual((part["status"], error["file"], error["line"]),
                                 ("crash", "days/2022/01.c", line))

    def test_a_part_that_only_could_end_so_still_answers(self):
        self.add_day(day_source(
            "for (int i = 0; i < puzzle->input.len; i++) if (i == 2) return answer_int(i);",
            "return (Answer){0};"))
        first, second = self.parts("run", 1)
        self.assertEqual((first["answer"], second["status"]), ("2", "unsolved"))
