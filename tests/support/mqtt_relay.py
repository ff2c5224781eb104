"""Stands between the box and mosquitto, and gives mosquitto the habits of other brokers."""

import socket
import threading
from contextlib import suppress

CONNECT, PUBLISH = 1, 3


class Relay:
    """`lets_through(kind, packet)` sees each packet of the box's, and may take its time."""

    def __init__(self, broker_port, lets_through=lambda *_: True):
        self.lets_through, self._broker_port, self._boxes = lets_through, broker_port, set()
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]

    def __enter__(self):
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *_):
        self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()

    def hang_up(self, last_words=b""):
        for box in list(self._boxes):
            with suppress(OSError):
                box.sendall(last_words)
                box.shutdown(socket.SHUT_RDWR)

    def _accept(self):
        with suppress(OSError):
            while True:
                threading.Thread(target=self._join, args=self._listener.accept()[:1], daemon=True).start()

    def _join(self, box):
        self._boxes.add(box)
        with box, suppress(OSError), socket.create_connection(("127.0.0.1", self._broker_port)) as broker:
            for end in (box, broker):
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            threading.Thread(target=_copy, args=[broker, box], daemon=True).start()
            with suppress(OSError, IndexError), box.makefile("rb") as packets:
                while packet := _read_packet(packets):
                    if self.lets_through(packet[0] >> 4, packet):
                        broker.sendall(packet)
            broker.shutdown(socket.SHUT_RDWR)
        self._boxes.discard(box)


def _read_packet(stream):
    head, size, shift = stream.read(1), 0, 0
    while head and (shift == 0 or head[-1] & 0x80):
        head += bytes([stream.read(1)[0]])
        size, shift = size | (head[-1] & 0x7F) << shift, shift + 7
    return head + stream.read(size)


def _copy(source, sink):
    with suppress(OSError):
        while data := source.recv(65536):
            sink.sendall(data)
        sink.shutdown(socket.SHUT_RDWR)
