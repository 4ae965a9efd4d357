"""aoc bench. Work is counted and baselines are edited, so that no test hangs on a true time."""

import json
import re
import xml.etree.ElementTree as ElementTree

from support import LENGTH_DAY, AocTest, day_source

QUICK = "--time=0.02"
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
        table = self.aoc("bench", 1, QUICK, "--case=all").stdout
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
            ["Puzzle", r"2022/01 A\|b \<c\> \& \*d\*", "2022/02 (example)", "2022/02"],
        )
        labels = [node.text for node in ElementTree.parse(self.root / "chart.svg").iter()]
        self.assertIn("2022/01 A|b <c> & *d*", labels)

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
        gate = ("bench", 1, QUICK, "--max-regression=50")
        self.assertIn("no baseline", self.aoc(*gate, status=1).stderr)
        self.aoc("bench", 1, QUICK, "--save")
        saved = self.read("benchmarks.json")

        def with_baseline(ns, method="in-process", **machine):
            document = json.loads(saved)
            (entry,) = document["benchmarks"]
            self.assertLessEqual({"machine", "compiler", "commit", "date"}, set(entry))
            entry["total"].update(ns=ns, low_ns=ns, high_ns=ns)
            entry["method"] = method
            entry["machine"].update(machine)
            self.write("benchmarks.json", json.dumps({**document, "mine": 1}).encode("utf-16"))

        with_baseline(100.0)
        self.assertIn("slower than its baseline", self.aoc(*gate, status=1).stderr)
        self.assertIn("× slower", self.aoc("bench", 1, QUICK).stdout)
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
