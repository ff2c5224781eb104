import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pymavlink.quaternion import QuaternionBase

from gridvigil_bridge.mavlink.dialect import Parser, mav
from gridvigil_bridge.mavlink.logs import LogError, read_messages, replay
from gridvigil_bridge.mavlink.telemetry import Telemetry
from support.paths import needs_formats
from support.serial_rig import LOGS, heartbeat, packed, position

UTC_S = 1_800_000_000
NOSE, NORTH, LOCK = 32, 64, 16


class Flight(Telemetry):
    def __init__(self, **settings):
        super().__init__(**settings)
        self.tell(heartbeat(), 100)

    def tell(self, message, arrived_s, system=1, component=1):
        (heard,) = Parser().feed(packed(message, system, component))
        self.hear(heard, arrived_s)


def quaternion(yaw_deg, pitch_deg):
    return list(QuaternionBase([0, math.radians(pitch_deg), math.radians(yaw_deg)]).q)


def gimbal_status(flags, yaw_deg, pitch_deg=-30):
    attitude = quaternion(yaw_deg, pitch_deg)
    return mav.MAVLink_gimbal_device_attitude_status_message(0, 0, 0, flags, attitude, 0, 0, 0, 0)


def captured(utc_s=0, boot_s=0, result=1, attitude=(0, 0, 0, 0), name=b"/DCIM/IMG_7.JPG"):
    place = 471_000_000, 81_000_000, 541_000, 41_000
    stamps = round(boot_s * 1e3), round(utc_s * 1e6)
    return mav.MAVLink_camera_image_captured_message(*stamps, 0, *place, attitude, 7, result, name)


def feedback(stamp_s):
    place = 471_000_000, 81_000_000, 541.0, 41.0
    return mav.MAVLink_camera_feedback_message(round(stamp_s * 1e6), 0, 0, 7, *place, 5, 10, 120, 0, 0)


def test_a_pose_is_interpolated_to_the_moment_of_exposure():
    flight = Flight()
    flight.tell(mav.MAVLink_system_time_message(UTC_S * 10**6, 10_000), 100)
    flight.tell(position(10, 47.0, 179.9999, heading=35000), 100)
    flight.tell(position(11, 47.001, -179.9997, heading=1000), 101)
    pose = flight.pose_at(100.75)
    assert (pose.latitude_deg, pose.longitude_deg) == pytest.approx((47.00075, -179.9998), abs=1e-7)
    assert (pose.altitude_m, pose.height_m, pose.heading_deg, pose.speed_m_s) == pytest.approx(
        (540, 40, 5, 5)
    )
    assert pose.utc_s == UTC_S + 0.75
    assert flight.pose_at_utc(UTC_S + 0.75) == pose


def test_a_message_that_was_held_up_keeps_its_true_age():
    flight = Flight()
    flight.tell(position(10), 100)
    flight.tell(position(11, latitude=47.001), 103)
    assert flight.pose_at(103) is None
    assert flight.pose_at(101.1).latitude_deg == pytest.approx(47.001)


def test_stale_frozen_and_null_positions_are_no_position():
    flight = Flight()
    flight.tell(position(10), 100)
    assert flight.pose_at(100.4)
    assert flight.pose_at(99) is flight.pose_at(101) is None
    flight.tell(position(10), 102)
    assert flight.pose_at(102) is None
    flight.tell(position(13), 103)
    assert flight.pose_at(101.5) is None
    flight.tell(position(14, 0, 0), 104)
    assert flight.pose_at(103.5) is flight.pose_at(104) is None


def test_a_position_without_a_satellite_fix_is_no_position():
    flight = Flight()
    for second, fix in enumerate([3, 1, 1, 1, 1, 3]):
        flight.tell(mav.MAVLink_gps_raw_int_message(0, fix, 0, 0, 0, 0, 0, 0, 0, 0), 100 + second)
        flight.tell(position(10 + second), 100 + second)
    assert [bool(flight.pose_at(when_s)) for when_s in (100, 101, 104, 105)] == [True, True, False, True]


def test_the_track_goes_on_across_a_reboot():
    flight = Flight()
    flight.tell(position(500), 100)
    flight.tell(position(1, latitude=48), 104)
    assert flight.clock.reboots == 1
    assert [flight.pose_at(when_s).latitude_deg for when_s in (100, 104)] == [47, 48]


def test_old_history_is_dropped():
    flight = Flight(history_s=10)
    for second in range(30):
        flight.tell(position(second), 100 + second)
    assert flight.pose_at(110) is None
    assert flight.pose_at(120)


@pytest.mark.parametrize(
    ("message", "heading", "yaw_deg", "pitch_deg"),
    [
        (gimbal_status(NOSE, 20), 9000, 110, -30),
        (gimbal_status(NOSE | LOCK, 20), 9000, 110, -30),
        (gimbal_status(0, -100), 9000, 350, -30),
        (gimbal_status(NORTH, 20), 9000, 20, -30),
        (gimbal_status(LOCK, 20), 65535, 20, -30),
        (gimbal_status(NOSE, 20), 65535, None, -30),
        (gimbal_status(NORTH, 20, -90), 9000, 20, -90),
        (mav.MAVLink_mount_status_message(0, 0, -3000, 0, 2000), 9000, 110, -30),
        (mav.MAVLink_mount_orientation_message(0, 0, -30, 20), 9000, 110, -30),
        (mav.MAVLink_mount_orientation_message(0, 0, -30, math.nan, 25), 9000, 25, -30),
    ],
)
def test_gimbal_yaw_is_from_north_or_unknown(message, heading, yaw_deg, pitch_deg):
    flight = Flight()
    flight.tell(position(10, heading=heading), 100)
    flight.tell(message, 100, component=mav.MAV_COMP_ID_GIMBAL)
    gimbal = flight.pose_at(100).gimbal
    assert (gimbal.yaw_deg, gimbal.pitch_deg) == pytest.approx((yaw_deg, pitch_deg), abs=0.01)


def test_a_gimbal_that_has_gone_quiet_points_nowhere():
    flight = Flight()
    flight.tell(gimbal_status(NORTH, 20), 100)
    flight.tell(position(10), 103)
    assert flight.pose_at(103).gimbal is None


@pytest.mark.parametrize(
    "report", [feedback(UTC_S + 1), feedback(11), captured(utc_s=UTC_S + 1), captured(boot_s=11)]
)
def test_a_capture_is_dated_by_its_own_stamp_and_counted_once(report):
    flight = Flight()
    flight.tell(mav.MAVLink_system_time_message(UTC_S * 10**6, 10_000), 100)
    flight.tell(gimbal_status(NORTH, 20), 100.9)
    flight.tell(report, 101.8)
    flight.tell(report, 102.8)
    (shot,) = flight.shots()
    assert (shot.index, shot.taken_s) == (7, 101)
    assert (shot.pose.latitude_deg, shot.pose.altitude_m, shot.pose.height_m) == (47.1, 541, 41)
    assert shot.pose.gimbal.yaw_deg == pytest.approx(20)


def test_one_photo_reported_by_autopilot_and_camera_is_one_shot():
    flight = Flight()
    flight.tell(feedback(0), 101)
    flight.tell(captured(), 101.02, component=mav.MAV_COMP_ID_CAMERA)
    flight.tell(captured(result=0), 105, component=mav.MAV_COMP_ID_CAMERA)
    (shot,) = flight.shots()
    assert (shot.file_name, shot.pose.heading_deg, shot.pose.gimbal) == ("IMG_7.JPG", 120, None)


@pytest.mark.parametrize(("senders", "yaw_deg"), [([1], None), ([100], 100), ([1, 100], 100)])
def test_a_captures_attitude_is_the_cameras_only_if_the_camera_sent_it(senders, yaw_deg):
    flight = Flight()
    for component in senders:
        flight.tell(captured(attitude=quaternion(component, -5)), 101, component=component)
    (shot,) = flight.shots()
    assert (shot.pose.gimbal and round(shot.pose.gimbal.yaw_deg)) == yaw_deg


def test_of_two_vehicles_neither_is_followed_unless_one_is_named():
    for system, latitude in ((None, None), (2, 48)):
        flight = Flight(system=system)
        flight.tell(heartbeat(), 100, system=2)
        flight.tell(position(10), 100)
        flight.tell(position(10, latitude=48), 100, system=2)
        assert getattr(flight.pose_at(100), "latitude_deg", None) == latitude


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.binary(max_size=300), st.integers(0, 39))
def test_the_parser_finds_its_feet_after_noise_and_half_a_frame(noise, cut):
    sound = [packed(position(second)) for second in range(1, 30)]
    messages = Parser().feed(noise + sound[0][:cut] + b"".join(sound))
    assert [message.get_msgbuf() for message in messages[-10:]] == sound[-10:]


@needs_formats
def test_the_submarine_log_has_four_senders_and_one_autopilot():
    log = LOGS / "ardusub_small.tlog"
    flight = replay(log)
    assert flight.vehicle.autopilot == (1, 1)
    pose = flight.pose_at(1683220804.35)
    assert (pose.latitude_deg, pose.longitude_deg) == pytest.approx((48.386142, -124.630572), abs=1e-6)
    assert pose.gimbal.yaw_deg == pytest.approx(pose.heading_deg) == pytest.approx(193, abs=0.5)
    # Only the ground station knows the date in this log, and it is not the one to follow.
    assert flight.pose_at(1683220600).utc_s is None


@needs_formats
def test_the_mavlink_1_log_has_null_positions_and_a_reboot():
    flight, nulls, fixes = Telemetry(), [], []
    for when_s, message in read_messages(LOGS / "dronekit_flight.tlog"):
        flight.hear(message, when_s)
        if message.get_type() == "GLOBAL_POSITION_INT":
            pose = flight.pose_at(flight.clock.from_boot(message.time_boot_ms / 1000))
            (fixes if message.lat else nulls).append(pose)
    assert nulls == [None] * 149
    known = [pose for pose in fixes if pose]
    assert len(known) >= 2680
    assert all(
        math.dist((pose.latitude_deg, pose.longitude_deg), (-35.363, 149.165)) < 0.01 for pose in known
    )
    assert (flight.clock.reboots, flight.vehicle.speaks_version_1) == (1, True)
    assert known[-1].utc_s == pytest.approx(1436057056.62, abs=0.5)


def test_a_damaged_log_is_read_around_the_damage_and_another_file_is_refused(tmp_path):
    def record(second, message):
        return ((UTC_S + second) * 10**6).to_bytes(8) + packed(message)

    log = tmp_path / "flight.tlog"
    log.write_bytes(
        record(0, heartbeat()) + b"\xfd" * 99 + record(1, position(1)) + record(2, position(2))[:20]
    )
    assert replay(log).pose_at(UTC_S + 1).latitude_deg == 47
    for content in (b"", b"not a log\n" * 10_000):
        log.write_bytes(content)
        with pytest.raises(LogError, match="MAVLink telemetry log"):
            replay(log)
    with pytest.raises(LogError, match="No such file"):
        replay(tmp_path / "absent.tlog")
