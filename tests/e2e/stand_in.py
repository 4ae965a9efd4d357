"""A script in place of the compiler. It logs its calls, and makes empty objects, which is fast."""

import shlex

from support import LENGTH_DAY, AocTest

SCRIPT = r"""#!/bin/sh
echo "$*" >> {log}
{special}
while [ $# != 0 ]; do
    case $1 in
    -c) source=$2 ;;
    -o) printf '#!/bin/sh\n# %s\n' "$content" > "$2"; chmod +x "$2" ;;
    -MF) echo "object: $source" | sed 's/y c/y\\ c/' > "$2" ;;
    esac
    shift
done
"""


def is_link(call):
    return "-lm" in call.split()


class StandInTest(AocTest):
    """Each test has a cache of its own, and one day."""

    def stand_in(self, special=""):
        """`special` is shell code that runs first. It may exit, or set the output's `content`."""
        self.log = self.scratch / "calls"
        self.cache = self.scratch / "cache/aoc"
        self.compiler = self.scratch / "cc"
        self.compiler.write_text(SCRIPT.format(log=shlex.quote(str(self.log)), special=special))
        self.compiler.chmod(0o755)
        self.env.update(CC=str(self.compiler), XDG_CACHE_HOME=str(self.cache.parent))
        self.add_day(LENGTH_DAY)

    def calls(self):
        return self.log.read_text().splitlines()

    def calls_of_run(self, *args, day=1, **options):
        """The run itself fails, since the program is empty."""
        self.log.write_text("")
        self.aoc("run", day, *args, status=1, **options)
        return self.calls()
