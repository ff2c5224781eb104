"""A throwaway authority, and certificates for 127.0.0.1."""

import subprocess


def make_certificate(folder, name, authority=None, *, plain=False):
    """Writes `name`.crt and `name`.key. Without an authority, it is one, without key usage if `plain`."""
    command = f"openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN={name}"
    command += f" -keyout {name}.key -out {name}.crt"
    if authority:
        command += f" -CA {authority}.crt -CAkey {authority}.key -addext basicConstraints=CA:FALSE"
        command += " -addext subjectAltName=IP:127.0.0.1,DNS:localhost"
    elif not plain:
        command += " -addext keyUsage=keyCertSign"
    subprocess.run(command.split(), cwd=folder, check=True, capture_output=True)
