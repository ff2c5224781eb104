"""pysparkplug as a filter, a line of JSON in and one out. It runs in an environment of its own."""

import json
import sys

import pysparkplug
from google.protobuf.json_format import MessageToDict
from pysparkplug._protobuf import Payload

births = {}


def decode(topic, payload):
    """`wire` shows which fields are present, and the properties, which pysparkplug's classes leave out."""
    topic, raw = pysparkplug.Topic.from_str(topic), bytes.fromhex(payload)
    decoded = topic.message_type.payload.decode(raw, birth=births.get(topic.device_id))
    if topic.message_type.name.endswith("BIRTH"):
        births[topic.device_id] = decoded
    metrics = (
        [decoded.bd_seq_metric] if hasattr(decoded, "bd_seq_metric") else getattr(decoded, "metrics", [])
    )
    return {
        "verb": topic.message_type.name,
        "device": topic.device_id,
        "values": {metric.name: metric.value for metric in metrics},
        "types": {metric.name: [metric.datatype.name, metric.datatype.field] for metric in metrics},
        "wire": MessageToDict(Payload.FromString(raw), preserving_proto_field_name=True),
    }


def command(name, value):
    metric = pysparkplug.Metric(1, name, pysparkplug.DataType.BOOLEAN, value=value)
    return pysparkplug.NCmd(1, (metric,)).encode(include_dtypes=True).hex()


for line in sys.stdin:
    job, *arguments = json.loads(line)
    print(json.dumps({"decode": decode, "command": command}[job](*arguments)), flush=True)
