"""The client's waits at their real lengths. They run side by side, and only idle."""

import socket
import time

import mock_site
from site_support import SiteTest


class Patience(SiteTest):
    def start_alone(self, name, *args, **env):
        """With a state of its own, so that it waits for no other's turn."""
        return self.start(*args, env={"XDG_STATE_HOME": str(self.scratch / name), **env})

    def assert_gave_up_after(self, process, seconds):
        message = process.communicate()[1]
        self.assertEqual(process.returncode, 3)
        self.assertIn("took too long", message)
        self.assertGreaterEqual(time.time() - self.started, seconds - 0.1)

    def test_the_gap_and_the_time_limits(self):
        del self.env["AOC_PACE_MS"]
        stalling = self.start_site()
        stalling.faults = [mock_site.stall]
        mute = socket.create_server(("127.0.0.1", 0))  # it never answers the TLS handshake
        self.addCleanup(mute.close)

        self.started = time.time()
        request = self.start_alone("a", "fetch", 4, AOC_BASE_URL=stalling.url)
        connection = self.start_alone(
            "b", "fetch", 5, AOC_BASE_URL=f"https://127.0.0.1:{mute.getsockname()[1]}")
        self.aoc("fetch", 1, 2, 3)
        self.assertGreaterEqual(self.site.requests[2].time - self.started, 2.999)
        self.assert_gave_up_after(connection, 10)
        self.assert_gave_up_after(request, 30)
