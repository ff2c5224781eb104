"""Seeded damage to sound inputs, for every parser that the project wrote.

Each target reads one input, and must give a sane result or its own named error. benchmarks/fuzz.py runs them
for longer.
"""

import io
import json
import math
import random
import re
import struct
import tempfile
import zipfile
from contextlib import suppress
from functools import cache
from pathlib import Path

import av
import cv2
import openpyxl
from PIL import ExifTags, Image

from gridvigil.adapters.cameras.feed import CameraError
from gridvigil.adapters.cameras.h264 import FrameCounter
from gridvigil.adapters.cameras.rtp import FrameAssembler, sender_report
from gridvigil.adapters.cameras.rtsp_messages import Login, read_answer, video_track
from gridvigil.adapters.inference.bundles import SHIPPED, read_manifest
from gridvigil.adapters.media.photos import decode_photo
from gridvigil.adapters.media.subtitles import read_subtitles
from gridvigil.adapters.media.tower_files import read_towers
from gridvigil.adapters.site_file import load_site
from gridvigil.core.errors import ConfigurationError, RefusedError, UnreadableError
from gridvigil.core.site import Camera
from gridvigil_bridge.mavlink.dialect import Parser, mav
from gridvigil_bridge.mavlink.logs import LogError, replay
from gridvigil_bridge.mavlink.telemetry import Telemetry
from gridvigil_bridge.modbus import rtu
from gridvigil_bridge.modbus.registers import Status
from gridvigil_bridge.modbus.server import TcpServer, _Client, answer
from gridvigil_bridge.pelco import FRAME_BYTES, recall_frame
from gridvigil_bridge.simulators.pan_tilt import SimulatedHead
from gridvigil_export.preparing.discovery import Files
from gridvigil_export.preparing.problems import Problems
from support.labelled_sets import BOXES, WRITERS, scenery
from support.paths import ROOT
from support.serial_rig import heartbeat, packed, position
from support.streams import write_clip

_WORD = re.compile(rb"""[-+]?\d+(?:\.\d+)?|"[^"\n]*"|[A-Za-z_]+|\[[^][]*\]|\{[^{}]*\}""")
_ODD_WORDS = [
    *rb"""0 -1 -0.0 1e999 -1e999 1e-999 nan inf NaN Infinity null true [] {} [[]] [0] "" " " "\u0000" "\ud800"
    "../x" "a/#" 90 180 360 65536 4294967296 1,5 0x10 1979-05-27 &amp; &#0; <a/>
    \ %s {a=1} "rtsp://[" """.split(),
    *(
        b"9" * 400,
        b"9" * 5000,
        b"[" * 2000,
        b'"' + b"x" * 5000 + b'"',
        "٣²１号".encode(),
        b"\0",
        b"\xff",
        b"",
    ),
]


def damaged(rng, data):
    data = bytearray(data)
    for _ in range(rng.choice([1, 1, 1, 2, 3, 8])):
        at, size, kind = rng.randrange(len(data) + 1), rng.choice([1, 1, 2, 4, 16, 200]), rng.random()
        if kind < 0.45 and (words := list(_WORD.finditer(bytes(data)))):
            word = rng.choice(words)
            data[word.start() : word.end()] = rng.choice(_ODD_WORDS) if kind < 0.35 else rng.choice(words)[0]
        elif kind < 0.75:
            part = data[at : at + size]
            data[at : at + size] = rng.choice(
                [rng.randbytes(len(part)), bytes(len(part)), b"\xff" * len(part)]
            )
        elif kind < 0.95:
            data[at : at + size] = data[at : at + size] * rng.choice([0, 0, 2, 30])
        else:
            del data[at:]
    return bytes(data)


def inputs(target, seed):
    """Without end. The sound samples come first."""
    rng, samples = random.Random(seed), TARGETS[target][0]()
    yield from samples
    while True:
        yield damaged(rng, rng.choice(samples))


def feed(target, data, folder):
    """True if it was read, and False if it was refused in the proper way."""
    _, read, *refusals = TARGETS[target]
    with suppress(*refusals):
        return read(data, folder) is not False
    return False


def _saved(path, data):
    path.write_bytes(data)
    return path


def _check_place(place):
    assert abs(place.latitude) <= 90
    assert abs(place.longitude) <= 180
    json.dumps(place.as_json(), allow_nan=False)


def _check_pose(pose):
    _check_place(pose.aircraft)
    assert all(math.isfinite(n) for n in (pose.yaw_deg or 0, pose.pitch_deg or 0, pose.focal_length or 0))


def subtitle_samples():
    cues = [
        "[iso : 100] [focal_len : 240] [latitude: 30.50000{0}] [longitude: 114.3] "
        "[rel_alt: 40.1 abs_alt: 90] [gb_yaw: 170.0 gb_pitch: -20.0 gb_roll: 0.0]\n2027-01-02 08:00:0{0},000",
        "F/2.8, SS 500, ISO 100, GPS (114.3000, 30.500{0}, 18), H 40.0m, G.PRY (-20.0°, 0.0°, 170.0°)",
    ]
    timed = [
        "".join(f"{n}\n00:00:0{n},000 --> 00:00:0{n + 1},000\n{cue.format(n)}\n\n" for n in range(3))
        for cue in cues
    ]
    timed.append(r"Dialogue: 0,0:00:01.00,0:00:02.00,,2026.3.4 10:00:00\NGPS(W: 20.1, N: 10.2, 120m) ReH:30")
    return [text.encode() for text in (*timed, "2017.08.05 14:11:51 GPS(149.0251,-20.2533,16) Hb:1.9\n" * 2)]


def subtitles(data, folder):
    log = read_subtitles(_saved(folder / "a.srt", data))
    for _, pose in log.timed:
        _check_pose(pose)
    if between := log.at(1.5):
        _check_pose(between)


@cache
def photo_samples():
    exif = Image.Exif()
    exif.update({ExifTags.Base.Make: "DJI", ExifTags.Base.Orientation: 6})
    exif.get_ifd(ExifTags.IFD.Exif).update({36867: "2027:01:02 08:00:00", 41989: 24, 41988: 1.0})
    exif.get_ifd(ExifTags.IFD.GPSInfo).update(
        {1: "N", 2: (30.0, 30.0, 1.5), 3: "E", 4: (114.0, 18.0, 0.0), 6: 90.0}
    )
    fields = {"GpsLatitude": 30.5, "GpsLongtitude": 114.3, "GimbalYawDegree": -106.6, "LRFStatus": "Normal"}
    fields |= {"LRFTargetLat": 30.5001, "LRFTargetLon": 114.3, "LRFTargetDistance": 67}
    xmp = " ".join(f'drone-dji:{name}="{value}"' for name, value in fields.items())
    xmp = f'<rdf:Description xmlns:drone-dji="dji" {xmp}/>'.encode()
    samples = []
    for kind, tags in [
        ("JPEG", {"xmp": xmp}),
        ("JPEG", {}),
        ("PNG", {}),
        ("WEBP", {"xmp": xmp}),
        ("TIFF", {}),
        ("JPEG", {"restart_marker_blocks": 1, "subsampling": 0}),
    ]:
        Image.fromarray(scenery(0, 16, 8)).save(file := io.BytesIO(), kind, exif=exif.tobytes(), **tags)
        samples.append(file.getvalue())
    deep = cv2.imencode(".tif", scenery(0, 16, 8).astype("float32"))[1].tobytes()
    return [*samples, samples[-1][:-2], deep]


def photo(data, _):
    picture = decode_photo(data)
    if picture.tags.pose:
        _check_pose(picture.tags.pose)
    if picture.width * picture.height < 1e6:
        assert picture.pixels().shape == (picture.height, picture.width, 3)


def tower_samples():
    mark = "<Placemark><name>T7</name><Point><coordinates>114.3,30.5,0</coordinates></Point></Placemark>"
    kml = (
        f'<?xml version="1.0" encoding="UTF-8"?><kml xmlns="http://www.opengis.net/kml/2.2">{mark * 2}</kml>'
    )
    point = {"geometry": {"type": "Point", "coordinates": [114.3, 30.5]}, "properties": {"name": "T7"}}
    with zipfile.ZipFile(kmz := io.BytesIO(), "w") as archive:
        archive.writestr(zipfile.ZipInfo("doc.kml"), kml, zipfile.ZIP_DEFLATED)
    tables = [
        "tower,lat,lon\nT7,30.5,114.3\nT8,30.501,114.3\n",
        "线路;杆塔号;纬度;经度\n城东线;017;30°30'1.5\"N;114,3\n",
    ]
    book = openpyxl.Workbook()
    for row in (["tower", "lat", "lon"], [7, 30.5, 114.3]):
        book.active.append(row)
    book.save(workbook := io.BytesIO())
    return [
        kmz.getvalue(),
        workbook.getvalue(),
        *(text.encode() for text in (kml, json.dumps({"features": [point]}), *tables)),
    ]


def towers(data, folder):
    for tower in read_towers(_saved(folder / "towers", data)).towers:
        _check_place(tower.position)
        assert tower.name.encode()


def site_samples():
    examples = [
        re.sub(r"(?m)^# (?=\[|\w+ = )|#.*", "", path.read_text()).replace("password_file", "password")
        for path in sorted(ROOT.glob("systemd/*.toml"))
    ]
    links = """
[modbus_server]
slots = { QS1 = 1 }
rtu = { port = "socket://converter:4001", baud = 9600 }
tcp = { host = "127.0.0.1", port = 502 }
[[cameras]]
name = "bay2"
source = "rtsp://admin:secrets@mast:554/1"
switches = [{ name = "QS2", regions = [[0, 0, 1, 1]], contact = { topic = "rtu/QS2", open = 1 } }]
[[cameras]]
name = "bay3"
source = "rtsp://mast:554/1"
[[tours]]
name = "mast"
port = "ptz"
presets = { bay2 = 1, bay3 = 2 }
[[interlocks]]
earthing_switch = "QS2"
disconnector = "QS1"
approved = true
"""
    from_file = examples[0].replace('password = "secrets/mqtt"', 'password_file = "site.toml"')
    return [text.encode() for text in (*examples, examples[1] + links, from_file)]


def site(data, folder):
    settings = load_site(_saved(folder / "site.toml", data))
    assert not set("#+\0") & set(settings.topic_prefix + "".join(switch.name for switch in settings.switches))
    for path in (settings.state_dir, settings.towers, *(camera.source for camera in settings.cameras)):
        assert "\0" not in str(path)


@cache
def h264_samples():
    samples = []
    with tempfile.TemporaryDirectory() as folder:
        for options in ("bframes=2", "bframes=0:tff=1:cqm4=" + ",".join(map(str, range(9, 25)))):
            with av.open(write_clip(Path(folder, "a.h264"), [scenery(0, 32, 32)] * 4, x264=options)) as clip:
                stream = b"".join(map(bytes, clip.demux()))
            samples.append(re.sub(b"(?s)\0\0\1\6.*?(?=\0\0\1)", b"", stream))  # less the encoder's notes
    return samples


def h264(data, _):
    counter = FrameCounter()
    return all(counter.follows_on(memoryview(packet)) for packet in re.split(b"(?=\0\0\0\1)", data))


def _flight():
    return [
        heartbeat(),
        mav.MAVLink_system_time_message(1_800_000_000_000_000, 1000),
        mav.MAVLink_gps_raw_int_message(0, 3, *[0] * 8),
        position(1),
        mav.MAVLink_gimbal_device_attitude_status_message(0, 0, 1000, 32, [1, 0, 0, 0], 0, 0, 0, 0),
        mav.MAVLink_mount_orientation_message(1000, 0, -20, 10, 100),
        mav.MAVLink_camera_image_captured_message(
            1000, 0, 0, 470_000_000, 80_000_000, 0, 0, [1, 0, 0, 0], 1, 1, b"a.jpg"
        ),
        mav.MAVLink_camera_feedback_message(0, 1, 0, 2, 470_000_000, 80_000_000, 540, 40, 0, -20, 100, 0, 0),
        position(1.1),
    ]


def _resealed(packet, payload):
    """With a checksum that holds, so that the damage gets past it."""
    sealed = mav.x25crc(
        (body := packet[1:10] + payload)
        + bytes([mav.mavlink_map[int.from_bytes(packet[7:10], "little")].crc_extra])
    )
    return packet[:1] + body + struct.pack("<H", sealed.crc)


def mavlink(data, _):
    """The input is taken both as the bytes on the line, and as the payloads of whole packets."""
    parser, telemetry, start, whole = Parser(), Telemetry(None), 0, b""
    for packet in map(packed, _flight()):
        whole += _resealed(packet, data[start + 10 :][: packet[1]].ljust(packet[1], b"\0"))
        start += len(packet)
    heard = parser.feed(data) + parser.feed(bytes(300))
    assert parser.feed(packed(heartbeat())), "it must find its feet again"
    for number, message in enumerate(Parser().feed(whole)):
        telemetry.hear(message, number / 100)
    for pose in filter(None, [telemetry.pose_at(0.08), *(shot.pose for shot in telemetry.shots())]):
        assert (abs(pose.latitude_deg) <= 90, abs(pose.longitude_deg) <= 180) == (True, True)
        angles = (pose.gimbal.yaw_deg, pose.gimbal.pitch_deg) if pose.gimbal else ()
        assert all(math.isfinite(number or 0) for number in (pose.altitude_m, pose.height_m, *angles))
    return len(heard) == len(_flight())


def tlog(data, folder):
    replay(_saved(folder / "a.tlog", data))


def _with_crc(frame):
    return frame + rtu.FramerRTU.compute_CRC(frame).to_bytes(2)


def modbus_rtu(data, _):
    poll = b"\1\3\0\0\0\6"
    rtu_frames = rtu.Frames(1, requests=True)
    list(rtu.Frames(1, requests=False).feed(data + _with_crc(data[:-2])))
    requests = list(rtu_frames.feed(data))
    for frame in (*requests, *rtu_frames.feed(_with_crc(data[:-2]))):
        assert len(rtu.encode(answer(frame, Status(), 0))) <= rtu.MAX_FRAME_BYTES
    assert poll in list(rtu_frames.feed(_with_crc(poll))), "it must find its feet again"
    return bool(requests)


def modbus_tcp(data, _):
    class Connection:
        def recv(self, size):
            return data[:size]

        def sendall(self, reply):
            assert len(reply) == 6 + int.from_bytes(reply[4:6])

    return TcpServer(("127.0.0.1", 0), 1, Status)._converse(Connection(), _Client())


def pelco(data, folder):
    """gridvigil only sends Pelco-D. The one reader is the simulated head."""
    head = SimulatedHead(folder / "ptz")
    head._step(data, 0)
    understood = bool(head.recalls)
    head._step(bytes(FRAME_BYTES) + recall_frame(1, 7), 0)
    assert head.recalls[-1] == 7, "it must find its feet again"
    return understood


def rtsp(data, _):
    answer = read_answer(io.BytesIO(data))
    camera = Camera(name="bay1", source="rtsp://camera/a", username="admin", password="secret")
    track = video_track(answer, camera.source)
    sent = Login(camera).authorization("SETUP", track.url, answer.headers_named("WWW-Authenticate"))
    sent += track.url + track.session_url
    assert (0 <= answer.status <= 999, "\n" in sent, "\r" in sent) == (True, False, False)
    sent.encode()


def rtp(data, _):
    assemblers = [FrameAssembler(codec, 96, ()) for codec in ("h264", "hevc")]
    frames = []
    for packet in data.split(b"$"):
        sender_report(packet)
        frames += [frame for assembler in assemblers for frame in assembler.add(packet)]
    assert all(frame.data for frame in frames)
    return any(frame.is_key and frame.is_whole for frame in frames)


@cache
def label_files():
    with tempfile.TemporaryDirectory() as folder:
        for writer in WRITERS:
            writer(Path(folder), {"a.jpg": BOXES})
        files = {path.name: path.read_bytes() for path in sorted(Path(folder).rglob("*.*"))}
    shapes = '<ellipse label="a" cx="9" cy="9" rx="4" ry="2" rotation="30"/>'
    shapes += '<polygon label="a" points="1,2;3,4;5,1"/>'
    track = '<track label="a"><box frame="3" outside="0" xtl="1" ytl="2" xbr="3" ybr="4"/></track>'
    cvat = files["annotations.xml"].replace(b"</image>", f"{shapes}</image>{track}".encode())
    return files | {"annotations.xml": b'<?xml version="1.0" encoding="utf-8"?>' + cvat}


def label_target(name):
    def read(data, folder):
        problems = Problems()
        entries = Files([_saved(folder / "a.jpg", b""), _saved(folder / name, data)]).entries(problems)
        assert all(
            math.isfinite(edge) for entry in entries for shape in entry.shapes for edge in shape.box or ()
        )
        return not problems.errors

    return lambda: [label_files()[name]], read, ConfigurationError, RefusedError


TARGETS = {
    "subtitles": (subtitle_samples, subtitles, UnreadableError),
    "photos and their tags": (photo_samples, photo, UnreadableError),
    "tower lists": (tower_samples, towers, ConfigurationError),
    "site files": (site_samples, site, ConfigurationError),
    "bundle manifests": (
        lambda: [(SHIPPED / "nest/manifest.json").read_bytes()],
        lambda data, folder: read_manifest(_saved(folder / "manifest.json", data).parent),
        ConfigurationError,
    ),
    "H.264 units": (h264_samples, h264),
    "RTSP answers": (
        lambda: [
            b'RTSP/1.0 401 No\r\nWWW-Authenticate: Digest realm="a", nonce="n", qop="auth", opaque="o"\r\n'
            b'WWW-Authenticate: Basic realm="a"\r\nContent-Length: 99\r\n\r\n'
            b"m=video 0 RTP/AVP 96\na=rtpmap:96 H264/90000\na=control:1\n"
            b"a=fmtp:96 sprop-parameter-sets=Zw==,aA=="
        ],
        rtsp,
        CameraError,
    ),
    "RTP": (
        lambda: [
            b"$".join(
                b"\x80" + marked + number.to_bytes(2) + bytes(8) + payload
                for number, (marked, payload) in enumerate(
                    [
                        (b"\x60", b"\x78\0\2\x67s\0\2\x68p"),
                        (b"\x60", b"\x7c\x85\x88ab"),
                        (b"\xe0", b"\x7c\x45cd"),
                        (b"\xe0", b"\x62\1\xd3\x80ef"),
                        (b"\xc8", bytes(16)),
                    ]
                )
            )
        ],
        rtp,
    ),
    "MAVLink": (lambda: [b"".join(map(packed, _flight()))], mavlink),
    "telemetry logs": (
        lambda: [
            b"".join((1_800_000_000_000_000 + n).to_bytes(8) + packed(m) for n, m in enumerate(_flight()))
        ],
        tlog,
        LogError,
    ),
    "Modbus RTU": (lambda: [_with_crc(b"\1\4\0\0\0\6"), _with_crc(b"\1\x10\0\1\0\1\2\0\7")], modbus_rtu),
    "Modbus TCP": (lambda: [b"\0\1\0\0\0\6\1\3\0\0\0\6" * 2], modbus_tcp),
    "Pelco-D": (lambda: [recall_frame(1, 255) + recall_frame(1, 2)], pelco),
    "VOC": label_target("a.xml"),
    "CVAT": label_target("annotations.xml"),
    "COCO": label_target("instances_default.json"),
    "LabelMe": label_target("a.json"),
    "YOLO": label_target("a.txt"),
    "YOLO class lists": label_target("data.yaml"),
}
