"""Imitates libcurl 8.21 and later, which set the pre-transfer time even if nothing was sent."""

import subprocess
import sys
import unittest

import mock_site
from site_support import INPUT, TOTAL, SiteTest

SHIM = """
    #define _GNU_SOURCE
    #include <dlfcn.h>
    #include <stdint.h>
    enum { CURLINFO_PRETRANSFER_TIME_T = 0x600000 + 53 };
    int curl_easy_getinfo(void *curl, int info, void *value) {
        int (*real)(void *, int, ...) = dlsym(RTLD_NEXT, "curl_easy_getinfo");
        int code = real(curl, info, value);
        if (info == CURLINFO_PRETRANSFER_TIME_T) *(int64_t *)value += 1;
        return code;
    }
"""


@unittest.skipUnless(sys.platform == "linux", "it needs LD_PRELOAD")
class NewLibcurl(SiteTest):
    def test_only_an_answer_that_was_sent_may_have_counted(self):
        shim = self.scratch / "shim.so"
        source = self.write("shim.c", SHIM)
        subprocess.run(["cc", "-shared", "-fPIC", "-o", shim, source, "-ldl"], check=True)
        self.env.update(LD_PRELOAD=str(shim), ASAN_OPTIONS="verify_asan_link_order=0")
        self.write(INPUT, self.site.account.input)

        not_tls = self.start_site()
        not_tls.server.finish_request = lambda connection, _: connection.sendall(b"no TLS here\n")
        proxy = self.start_site()
        proxy.faults = [mock_site.reply(407)]
        # To aoc this spelling is not loopback, yet it could lead nowhere but to the mock.
        proxied = f"https://127.1:{self.site.server.server_port}"
        for env in (
            {"AOC_BASE_URL": not_tls.url.replace("http", "https")},
            {"AOC_BASE_URL": proxied, "https_proxy": proxy.url},
        ):
            message = self.fails("submit", 1, TOTAL, env=env, saying="cannot be reached")
            self.assertNotIn("may have counted", message)
        self.site.faults = [mock_site.hang_up]
        self.fails("submit", 1, TOTAL, saying="may have counted")
