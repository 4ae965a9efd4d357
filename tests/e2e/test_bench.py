"""aoc bench. Work is counted and baselines are edited, so that no test hangs on a true time."""

import json
import os
import re
import subprocess
import sys
import unittest
import xml.etree.ElementTree as ElementTree

from support import LENGTH_DAY, AocTest, day_source

QUICK = "--time=0.02"
THOROUGH = "--time=0.5"  # on a busy machine a verdict takes six rounds
PREPARE = "static void prepare(Puzzle *p) { p->state = arena_new(int, 1); }"


class Sampling(AocTest):
    def bench(self, *args, **options):
        (result,) = self.results("bench", 1, QUICK, *args, **options)
        return result

    def test_every_step_has_its_statistics(self):
        self.add_day(day_source(top=PREPARE, entries=".prepare = prepare"))
        result = self.bench()
        self.assertEqual(result["method"], "in-process")
        for step in result["prepare"], *result["parts"], result["total"]:
            order = [step[key] for key in ("min_ns", "low_ns", "ns", "high_ns")]
            self.assertEqual(order, sorted(order))
            self.assertGreater(step["min_ns"], 0)
            self.assertGreaterEqual(step["samples"], 6)
            self.assertGreater(step["peak_bytes"], 100000)
        self.assertRegex(self.aoc("bench", 1, QUICK).stdout, "(?s)prepare.*part 1.*part 2.*total")

    def test_every_sample_starts_afresh(self):
        """Anything left over from an earlier sample would change the answer."""
        count = ("return answer_int(++counter + ++own + ++memo[999] + ++*(int *)puzzle->state"
                 " + ++*(char *)puzzle->input.data);")
        top = f"static int counter, memo[15 << 18]; static _Thread_local int own; {PREPARE}"
        self.add_day(day_source(count, count, top=top, entries=".prepare = prepare"))
        result = self.bench()
        self.assertEqual(result["method"], "in-process")
        self.assertEqual([part["answer"] for part in result["parts"]], ["102", "102"])

    def test_what_cannot_be_put_back_gets_a_process_for_each_sample(self):
        for reason, source in {
            "its answer changes": day_source("return answer_int(rand());"),
            "MiB of static variables": day_source(
                "return answer_int(++huge[5]);", top="static volatile char huge[16 << 20];"),
            "own main()": '#include <stdio.h>\nint main(void) { puts("1"); }\n',
        }.items():
            with self.subTest(reason):
                self.add_day(source)
                run = self.aoc("bench", 1, QUICK, "--json")
                self.assertIn(reason, run.stderr)
                (result,) = json.loads(run.stdout)["results"]
                self.assertEqual(result["method"], "process-per-sample")
                self.assertGreater(result["total"]["ns"], 0)

    def test_variants_share_a_method_and_race_only_to_one_answer(self):
        self.add_day(day_source())
        self.write("days/2022/01.huge.c", day_source(
            "return answer_int(++huge[5] + 5);", top="static volatile char huge[16 << 20];"))
        run = self.aoc("bench", 1, QUICK, "--json")
        self.assertIn("part 1: default and huge give different answers", run.stderr)
        default, huge = json.loads(run.stdout)["results"]
        self.assertEqual({default["method"], huge["method"]}, {"process-per-sample"})
        self.assertNotIn("against_first", huge)

    def test_a_day_that_never_frees_stays_within_its_memory(self):
        self.add_day(day_source(
            "kept = memset(malloc(8 << 20), 1, 8 << 20); return answer_int(1);",
            top="static void *volatile kept;"))
        self.assertEqual(self.bench("--time=1", "--memory=120")["method"], "in-process")

    def test_a_day_that_is_wrong_or_unsteady_fails(self):
        self.add_day(day_source("return answer_int(getpid());"))
        self.assertIn("not the first run", self.aoc("bench", 1, QUICK, status=1).stderr)
        self.write("inputs/2022/01/input.ini", "part2 = 3\n")
        self.assertEqual(self.bench("--part=2", status=1)["parts"][0]["status"], "wrong")

    def test_a_step_longer_than_the_budget_runs_once(self):
        self.add_day(day_source('usleep(300000); return answer_int(1);'))
        total = self.bench()["total"]
        self.assertEqual((total["samples"], total["low_ns"]), (1, None))
        self.assertGreaterEqual(total["ns"], 300_000_000)


class Tables(AocTest):
    def test_variants_cases_and_sizes(self):
        top = r'static void make(PuzzleGenerator *g) { fprintf(g->out, "%0*d\n", g->size, 0); }'
        self.add_day(day_source(top=top, entries=".generate = make, .sample_size = 16"))
        self.write("days/2022/01.plain.c", day_source("usleep(300); return answer_int(1);"))
        self.write("inputs/2022/01/sample.txt", "x\n")

        default, plain = self.results("bench", 1, QUICK)
        ratio = plain["total"]["ns"] / default["total"]["ns"]
        self.assertAlmostEqual(plain["against_first"]["ratio"] / ratio, 1, places=3)
        table = self.aoc("bench", 1, THOROUGH, "--case=all").stdout
        self.assertRegex(table, r"(?s)sample +default.*plain.*× slower.*input +default.*generated")

        grown = self.results("bench", 1, QUICK, "--scale", "--variant=default")
        self.assertEqual([each["size"] for each in grown], [2, 4, 8, 16, 32, 64, 128])
        self.assertEqual([each["input_bytes"] - 1 for each in grown], [2, 4, 8, 16, 32, 64, 128])
        self.assertIn("n^", self.aoc("bench", 1, QUICK, "--scale", "--variant=default").stdout)

    def test_a_year_in_the_terminal_the_readme_and_a_chart(self):
        self.add_day(LENGTH_DAY).rename(self.root / "days/2022/01-a|b <c> & *d*.c")
        self.add_day(LENGTH_DAY, day=2)
        readme = self.write("README.md", b"# Mine\r\n")
        self.assertIn("add these two lines", self.aoc("bench", "--readme", status=1).stderr)
        before, after = b"# Mine \xe9\r\n<!-- aoc bench -->\r\n", b"<!-- /aoc bench -->\r\nend"
        readme.write_bytes(before + b"old\r\n" + after)

        table = self.aoc("bench", "--all", QUICK, "--readme", "--svg=chart.svg").stdout
        self.assertRegex(table, r"(?s)█.*Total +[\d.]+ [nµ]s")
        self.assertIn(b"**Total**", readme.read_bytes())
        self.write("inputs/2022/02/example.txt", "x\n")
        for case in "input", "example":
            self.aoc("bench", 2, QUICK, "--readme", "--case", case)
        written = readme.read_bytes()
        self.assertTrue(written.startswith(before) and written.endswith(after))
        self.assertEqual(written.count(b"\n"), written.count(b"\r\n"))
        self.assertEqual(
            re.findall(r"(?m)^\| (.*?) \| ", written.decode("latin-1")),
            ["Puzzle", r"2022/01 A\|b \<c\> \& \*d\*", "2022/02 (example)", "2022/02",
             "**Total**"],
        )
        labels = [node.text for node in ElementTree.parse(self.root / "chart.svg").iter()]
        self.assertIn("2022/01 A|b <c> & *d*", labels)

    def test_the_readmes_total_counts_each_day_once(self):
        self.add_day(LENGTH_DAY, day=2)
        self.write("days/2022/02.slow.c", LENGTH_DAY.replace("return", "usleep(9000); return", 1)
                   .replace("#include <aoc.h>", "#include <aoc.h>\n    #include <unistd.h>"))
        self.write("README.md", """
            <!-- aoc bench -->
            | Puzzle | Total |
            | 2022/01 | 500 µs |
            <!-- /aoc bench -->
        """)
        self.aoc("bench", 2, QUICK, "--readme")
        self.assertIn("| 2022/02 (slow) |", self.read("README.md"))
        self.assertRegex(self.read("README.md"), r"\*\*Total\*\* .*\*\*5\d\d µs")

    def test_benchmarks_at_once_keep_each_others_rows_and_no_source_is_drawn_over(self):
        source = self.add_day(LENGTH_DAY)
        # A long README gives the writers time to overlap.
        self.write("README.md", "<!-- aoc bench -->\n<!-- /aoc bench -->\n" + "text\n" * 400000)
        for case in range(8):
            self.write(f"inputs/2022/01/test-{case}.txt", "x\n")
        benches = [self.start("bench", 1, f"--case=test-{case}", "--time=0.001", "--readme")
                   for case in range(8)]
        self.assertEqual([bench.wait() for bench in benches], [0] * 8)
        self.assertEqual(self.read("README.md").count("| 2022/01 (test-"), 8)

        before = source.read_text()
        self.assertIn("not a chart", self.aoc("bench", 1, "--svg", source, status=2).stderr)
        self.assertEqual(source.read_text(), before)


class Baselines(AocTest):
    def test_saving_and_comparing(self):
        self.add_day(day_source("usleep(200); return answer_int(1);"))
        gate = ("bench", 1, THOROUGH, "--max-regression=50")
        self.assertIn("no baseline", self.aoc(*gate, status=1).stderr)
        self.aoc("bench", 1, QUICK, "--save")
        saved = self.read("benchmarks.json")

        def with_baseline(ns, method="in-process", load=0, **machine):
            document = json.loads(saved)
            (entry,) = document["benchmarks"]
            self.assertLessEqual({"machine", "compiler", "commit", "date"}, set(entry))
            entry["total"].update(ns=ns, low_ns=ns, high_ns=ns, load=load)
            entry["method"] = method
            entry["machine"].update(machine)
            self.write("benchmarks.json", json.dumps({**document, "mine": 1}).encode("utf-16"))

        with_baseline(100.0)
        self.write("README.md", "<!-- aoc bench -->\n<!-- /aoc bench -->\n")
        baseline = (self.root / "benchmarks.json").read_bytes()
        said = self.aoc(*gate, "--readme", "--svg=a.svg", "--save", status=1).stderr
        self.assertRegex(said, "(?s)slower than its baseline.*not replaced")
        self.assertIn("2022/01", self.read("README.md"))
        self.assertIn("2022/01", self.read("a.svg"))
        self.assertEqual((self.root / "benchmarks.json").read_bytes(), baseline)
        self.assertIn("× slower", self.aoc("bench", 1, THOROUGH).stdout)
        with_baseline(100.0, load=10**6)
        self.assertIn("%, disturbed", self.aoc(*gate).stdout)
        with_baseline(10**11)
        self.assertIn("× faster", self.aoc(*gate).stdout)
        self.assertIn("another input", self.aoc(*gate, "--input=-", stdin="x", status=1).stderr)
        with_baseline(10**6, "process-per-sample")
        self.assertIn("another method", self.aoc(*gate, status=1).stderr)
        with_baseline(10**11, processor="abacus")
        self.assertIn("another machine", self.aoc(*gate, status=1).stderr)

        self.aoc("bench", 1, QUICK, "--save")
        document = json.loads(self.read("benchmarks.json"))
        self.assertEqual((document["mine"], len(document["benchmarks"])), (1, 2))

    def test_a_file_that_cannot_be_read_is_not_replaced(self):
        self.add_day(LENGTH_DAY)
        for text, cause in ("{\n<<<<<<<\n", "benchmarks.json:2"), ('{"format": 2}', "newer aoc"):
            self.write("benchmarks.json", text)
            self.assertIn(cause, self.aoc("bench", 1, "--save", status=1).stderr)
            self.assertEqual(self.read("benchmarks.json"), text)

    @unittest.skipUnless(hasattr(os, "sched_setaffinity"), "it shares one processor with a loop")
    def test_other_work_is_noticed_and_saved_with_the_baseline(self):
        self.add_day(LENGTH_DAY)
        self.aoc("bench", 1, QUICK)  # to build it

        def pin():
            os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})

        loop = subprocess.Popen([sys.executable, "-c", "print(flush=True)\nwhile True: pass"],
                                stdout=subprocess.PIPE, preexec_fn=pin)
        self.addCleanup(loop.communicate)
        self.addCleanup(loop.kill)
        loop.stdout.readline()
        said = self.aoc("bench", 1, "--time=0.3", "--save", preexec_fn=pin).stderr
        self.assertIn("disturbed", said)
        (entry,) = json.loads(self.read("benchmarks.json"))["benchmarks"]
        self.assertGreater(entry["total"]["load"], 1)


class Revisions(AocTest):
    """The slow side sleeps for far longer than any load could explain."""

    SLOW, FAST = "#include <unistd.h>\nvoid work(void) { usleep(2000); }\n", "void work(void) {}\n"
    DAY = day_source("work(); return answer_int(1);", top="void work(void);")

    def git(self, *args, cwd=None):
        settings = ["-c", "user.name=A", "-c", "user.email=a@example.com"]
        subprocess.run(["git", *settings, *args], cwd=cwd or self.scratch, env=self.env,
                       check=True, capture_output=True)

    def commit(self, *paths, cwd=None):
        """The workspace is a folder of the repository."""
        self.git("init", cwd=cwd)
        self.git("add", *paths or [self.root], cwd=cwd)
        self.git("commit", "-m", "more", cwd=cwd)

    def files(self):
        return {path: path.stat().st_mtime_ns for path in self.scratch.rglob("*")}

    def test_it_has_its_own_lib_and_file_names_and_nothing_changes(self):
        day = self.add_day(self.DAY)
        self.write("lib/work.c", self.SLOW)
        self.commit()
        day.rename(day.with_name("01-renamed.c"))
        self.write("lib/work.c", self.FAST)
        self.write("days/2022/01.new.c", self.DAY)
        self.git("add", self.root / "lib")
        before = self.files()
        done = self.aoc("bench", 1, QUICK, "--against=HEAD", "--max-regression=0", "--json")
        today, old, new = json.loads(done.stdout)["results"]
        self.assertEqual((old["variant"], len(old["commit"])), ("default@HEAD", 40))
        self.assertLess(today["against_revision"]["ratio"], 0.01)
        self.assertEqual({"against_first", "against_revision"} & set(new), {"against_first"})
        self.assertIn("(new) was not compared", done.stderr)
        self.assertEqual(self.files(), before)

        self.commit()
        self.write("lib/work.c", self.SLOW)
        self.add_day(LENGTH_DAY, day=2)
        done = self.aoc("bench", "--all", THOROUGH, "--against=HEAD", "--max-regression=50",
                        status=1)
        self.assertRegex(done.stdout, r"(?s)Against revision.*× slower.*Total")
        self.assertRegex(done.stderr, r"(?s)2022/02 was not compared.*slower than HEAD")

    def test_a_program_has_its_shared_sources_even_from_a_submodule(self):
        self.write("inputs/2022/01/input.txt", "x\n")
        self.write("day01.c", """
            #include <stdio.h>
            int work(void);
            int main(void) { getchar(); printf("Part 1: %d\\n", work()); }
        """)
        shared = self.write("util/work.c", "int work(void) { return 5; }\n")
        self.commit(".", cwd=shared.parent)
        self.commit(self.root / "day01.c", shared.parent)
        self.write("aoc.ini", "year = 2022\n[programs]\npath = day{dd}.c\nsources = util/*.c\n")
        self.write(shared, "int work(void) { return 6; }\n")
        done = self.aoc("bench", 1, QUICK, "--against=HEAD", "--json")
        results = json.loads(done.stdout)["results"]
        self.assertEqual([each["parts"][0]["answer"] for each in results], ["6", "5"])
        self.assertNotIn("against_revision", results[0])
        self.assertIn("different answers", done.stderr)

    def test_what_cannot_be_compared(self):
        def refused(*args, status, saying):
            self.assertIn(saying, self.aoc("bench", QUICK, *args, status=status).stderr)

        self.add_day("oops")
        refused(1, "--against=HEAD", status=2, saying="not in a git repository")
        self.commit()
        self.add_day(LENGTH_DAY)
        self.add_day(LENGTH_DAY, day=2)
        for name in "HEAD~1", "--all", "":
            refused(1, f"--against={name}", status=2, saying="not a revision")
        refused(2, "--against=HEAD", status=1, saying="HEAD has no 2022/02")
        refused(1, "--against=HEAD", status=1, saying="revision/my café/days/2022/01.c:1")
