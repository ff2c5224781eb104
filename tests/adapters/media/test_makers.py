"""The tags of each maker's photos, also after another tool has saved them again."""

import io
import shutil
import subprocess

import pytest
from PIL import Image
from PIL.ExifTags import GPS, IFD, Base

from gridvigil.adapters.media.photos import decode_photo, read_photo

DJI = 'a:GimbalYawDegree="+90.0" a:GimbalPitchDegree="-10" a:GimbalRollDegree="0"'


def elements(**fields):
    return "".join(f"<a:{name}>{value}</a:{name}>" for name, value in fields.items())


def photo(attributes="", inside="", make="", model="", kind="JPEG", segments=b""):
    xmp = (
        '<x:xmpmeta xmlns:x="adobe:ns:meta/">'
        '<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">'
        f'<rdf:Description xmlns:a="urn:maker" {attributes}>{inside}</rdf:Description>'
        "</rdf:RDF></x:xmpmeta>\0"
    )
    exif, file = Image.Exif(), io.BytesIO()
    exif[Base.Make], exif[Base.Model] = make, model
    exif[IFD.GPSInfo] = {
        GPS.GPSLatitudeRef: "N",
        GPS.GPSLatitude: (10, 0, 0),
        GPS.GPSLongitudeRef: "E",
        GPS.GPSLongitude: (20, 0, 0),
    }
    if kind == "TIFF":
        exif[Base.XMLPacket] = xmp.encode()
    Image.new("RGB", (64, 48)).save(
        file, kind, exif=exif.tobytes(), xmp=xmp.encode("latin-1"), extra=segments
    )
    return decode_photo(file.getvalue())


AIRFRAME = f"<a:VehicleOrientationNED>{elements(Yaw=70, Pitch=2)}</a:VehicleOrientationNED>"
EAST_AND_DOWN = {
    "DJI": {"attributes": DJI + ' a:FlightYawDegree="70"'},
    "DJI in a TIFF": {"attributes": DJI, "kind": "TIFF"},
    "DJI in a WebP": {"attributes": DJI, "kind": "WEBP"},
    "DJI as elements": {"inside": elements(GimbalYawDegree="\n 90 ", GimbalPitchDegree=-10)},
    "DJI with stray bytes": {"attributes": 'a:SelfData="\xff\x01 & co" b:undeclared="1" ' + DJI},
    "DJI with a comment": {"attributes": DJI, "inside": '<!-- a:GimbalYawDegree="5" -->'},
    "Skydio": {
        "inside": AIRFRAME + f"<a:CameraOrientationNED>{elements(Yaw=90, Pitch=-10)}</a:CameraOrientationNED>"
    },
    "Skydio as attributes": {"inside": AIRFRAME + '<a:CameraOrientationNED a:Pitch="-10" a:Yaw="90"/>'},
    "Parrot": {
        "inside": elements(Yaw=5, Pitch=80, DroneYawDegree=70, CameraYawDegree=90, CameraPitchDegree=-10)
    },
    "Teal": {"inside": elements(CameraYaw="9000/100", CameraPitch="-1000/100", PlatformYaw="70/1")},
    "Teal, from the nose": {
        "inside": elements(
            CameraYaw="3599/10", CameraPitch="-6/1", PlatformYaw="901/10", PlatformPitch="-4/1"
        )
    },
    "older Autel": {"attributes": 'a:Yaw="90" a:Pitch="80"', "make": "Autel Robotics"},
}


@pytest.mark.parametrize("maker", EAST_AND_DOWN)
def test_the_camera_is_aimed_by_its_own_angles(maker):
    tags = photo(**EAST_AND_DOWN[maker]).tags
    assert (tags.pose.yaw_deg, tags.pose.pitch_deg) == pytest.approx((90, -10))
    assert (tags.pose.aircraft.latitude, tags.pose.aircraft.longitude, tags.thermal) == (10, 20, False)


@pytest.mark.parametrize(
    "attributes",
    [
        'a:GimbalYawDegree="+0.00" a:GimbalPitchDegree="0" a:GimbalRollDegree="0" a:FlightYawDegree="90"',
        'a:CameraYaw="0/1" a:CameraPitch="0/1" a:CameraRoll="0/0" a:PlatformYaw="90"',
        'a:Yaw="90" a:Pitch="80"',  # mapping cameras write the airframe's so
    ],
)
def test_angles_that_prove_nothing_give_no_bearing(attributes):
    pose = photo(attributes).tags.pose
    assert (pose.yaw_deg, pose.pitch_deg) == (None, None)


def test_a_lens_is_known_from_its_field_of_view():
    assert photo('a:CameraHorizontalFOV="900/10"').tags.pose.focal_length == pytest.approx(0.5)


@pytest.mark.parametrize(
    ("tags", "is_thermal"),
    [
        ({"inside": elements(CameraSource="INFRARED")}, True),
        ({"inside": elements(ImageSource="InfraredCamera")}, True),
        (
            {"inside": "<a:BandName><rdf:Seq><rdf:li>LWIR</rdf:li></rdf:Seq></a:BandName>", "kind": "TIFF"},
            True,
        ),
        *(
            ({"model": name}, True)
            for name in ("XT S", "Boson 640", "Hadron 640R IR", "Vue Pro R", "Lepton 3.5")
        ),
        ({"make": "DJI", "segments": (b"\xff\xe4\xff\xfe" + bytes(65532)) * 2}, True),
        ({"inside": elements(CameraSource="MAIN_VISIBLE")}, False),
        *(
            ({"model": name}, False)
            for name in ("Hadron 640R EO", "XT2", "XT705", "EOS REBEL XT", "Mavic Air", "ANAFI Thermal")
        ),
    ],
)
def test_thermal_pictures_are_told_from_visible_ones(tags, is_thermal):
    assert photo(**tags).tags.thermal == is_thermal


@pytest.mark.skipif(not shutil.which("exiftool"), reason="exiftool is not installed")
def test_real_photos_say_the_same_after_exiftool_has_saved_them(formats, tmp_path):
    originals = [*formats.glob("dji_jpeg/*.[jJ]*")]
    for path in originals:
        shutil.copyfile(path, tmp_path / path.name)
    subprocess.run(["exiftool", "-m", "-q", "-overwrite_original", "-XMP:Rights=ours", tmp_path], check=True)
    assert len(originals) == 6
    for path in originals:
        assert b"ours" in (tmp_path / path.name).read_bytes()
        assert read_photo(tmp_path / path.name).tags == read_photo(path).tags, path.name
