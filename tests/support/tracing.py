"""Which network addresses a command reaches for, as strace sees it."""

import re


def strace(log):
    """A prefix for the command."""
    return ["strace", "-f", "--seccomp-bpf", "-o", log, "-e", "trace=connect,sendto,sendmsg,sendmmsg,execve"]


def addresses(log):
    """Every (host, port) in the log. A name look-up shows as port 53."""
    calls = log.read_text(errors="replace")
    assert "gridvigil" in calls, "strace did not see the command"
    return {(host, int(port)) for port, host in re.findall(r'sin6?_port=htons\((\d+)\)[^"]*"([^"]+)"', calls)}
