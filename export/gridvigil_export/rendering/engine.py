"""Draws a mesh with sun, shadow and haze, through OpenGL on Mesa's software rasteriser."""

from contextlib import ExitStack, suppress
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from typing import Any

import cv2
import moderngl
import numpy as np
from numpy.typing import ArrayLike, NDArray

from gridvigil.core.errors import ConfigurationError
from gridvigil.core.findings import Box
from gridvigil.core.model import Pixels
from gridvigil_export.rendering.meshes import Mesh, Vector, frame_along, rotation, unit

Triple = tuple[float, float, float]


@dataclass(frozen=True)
class Camera:
    position: ArrayLike
    target: ArrayLike
    size: tuple[int, int]
    """Width and height, in pixels."""
    fov_deg: float = 30.0
    """Across the width."""
    roll_deg: float = 0.0
    window: Box | None = None
    """Draw only this part of the view, stretched to `size`."""

    def matrix(self) -> Vector:
        """From the world to OpenGL's clip space, upside down so that rows are read top first."""
        offset = np.subtract(self.target, self.position)
        left, up, forward = frame_along(offset) @ rotation(offset, self.roll_deg).T
        zoom, near = 1 / np.tan(np.radians(self.fov_deg) / 2), np.linalg.norm(offset) / 20
        rows = np.array([-left * zoom, -up * zoom * self.size[0] / self.size[1], forward, forward])
        if self.window:
            low, high = np.reshape(self.window, (2, 2, 1)) / np.reshape(self.size, (2, 1))
            rows[:2] = (rows[:2] - (low + high - 1) * forward) / (high - low)
        return np.column_stack([rows, -rows @ np.asarray(self.position) - [0, 0, 2 * near, 0]])

    def project(self, points: ArrayLike) -> Vector:
        """[count, 3] world points to [count, 2] pixels."""
        matrix = self.matrix()
        clip = np.asarray(points) @ matrix[:, :3].T + matrix[:, 3]
        return np.asarray((clip[:, :2] / clip[:, 3:] + 1) / 2 * self.size)


@dataclass(frozen=True)
class Light:
    towards_sun: ArrayLike = (0.4, -0.5, 0.8)
    sun: Triple = (0.7, 0.75, 0.8)
    sky: Triple = (0.5, 0.45, 0.4)
    ground: Triple = (0.15, 0.17, 0.18)
    """Like `sun` and `sky`, blue, green and red: the light that comes from below."""
    shadow_reach_m: float = 4.0
    """Shadows are cast within this distance of the camera's target; 0 casts none and is faster."""
    haze: Triple = (0.8, 0.8, 0.8)
    haze_per_m: float = 0.0
    grime_per_m: float = 8.0
    """How fine the mottling of `Paint.grime` is."""


@dataclass(frozen=True)
class Picture:
    colour: Pixels
    """Already multiplied by `alpha`."""
    alpha: NDArray[np.uint8]
    masks: NDArray[np.uint8]
    """[height, width, 4]: how much of each pixel shows parts 1 to 4."""

    def over(self, background: Pixels) -> Pixels:
        showing = cv2.multiply(background, cv2.merge([~self.alpha] * 3), scale=1 / 255)
        return np.asarray(cv2.add(self.colour, showing), np.uint8)


_VERTEX = """#version 330
uniform mat4 view;
in vec3 position, normal, colour, finish;
out vec3 at, facing;
flat out vec3 albedo, gloss_grime_part;
void main() {
    at = position; facing = normal; albedo = colour * colour; gloss_grime_part = finish;
    gl_Position = view * vec4(position, 1);
}"""
_FRAGMENT = """#version 330
uniform mat4 sun_view;
uniform vec3 eye, towards_sun, sun, sky, ground, haze;
uniform float haze_per_m, grime_per_m, shadow_reach_m;
uniform sampler2DShadow shadows;
uniform sampler2D noise;
in vec3 at, facing;
flat in vec3 albedo, gloss_grime_part;
layout(location = 0) out vec4 pixel;
layout(location = 1) out vec4 masks;
void main() {
    vec3 n = normalize(facing), to_eye = normalize(eye - at);
    float gloss = gloss_grime_part.x, lit = max(dot(n, towards_sun), 0.0);
    vec3 under_sun = (sun_view * vec4(at + n * shadow_reach_m * 0.008, 1)).xyz;
    if (shadow_reach_m > 0.0 && max(abs(under_sun.x), abs(under_sun.y)) < 1.0)
        lit *= textureLod(shadows, under_sun * 0.5 + 0.5, 0.0);
    float mottle = textureLod(noise, (at.xy + at.z * vec2(0.6, 0.8)) * grime_per_m / 64.0, 0.0).r;
    vec3 light = albedo * (1.0 + gloss_grime_part.y * (2.0 * mottle - 1.2))
        * (sun * lit + mix(ground, sky, 0.5 + 0.5 * n.z));
    float glint = pow(max(dot(n, normalize(towards_sun + to_eye)), 0.0), 6.0 + 60.0 * gloss);
    float grazing = 1.0 - abs(dot(n, to_eye));
    light += gloss * (sun * glint * min(4.0 * lit, 1.0) + sky * 0.25 * grazing * grazing * max(n.z, 0.2));
    pixel = vec4(mix(haze, sqrt(clamp(light, 0.0, 1.0)), exp(-haze_per_m * distance(eye, at))), 1);
    masks = vec4(equal(vec4(gloss_grime_part.z), vec4(1, 2, 3, 4)));
}"""
_SHADOW_VERTEX = """#version 330
uniform mat4 view;
in vec3 position;
void main() { gl_Position = view * vec4(position, 1); }"""
_SHADOW_PX = 512


class _Rasteriser:
    def __init__(self) -> None:
        with suppress(ImportError):
            import_module("triton")  # torch loads it later, and its LLVM crashes if Mesa's came first
        settings: dict[str, Any] = {"backend": "egl"}
        try:
            self.gl = moderngl.create_context(standalone=True, **settings)
        except Exception as error:  # moderngl raises nothing narrower
            raise ConfigurationError(
                f"rendering needs Mesa (libegl1, libgl1, libgl1-mesa-dri): {error}"
            ) from error
        self.gl.enable(moderngl.DEPTH_TEST | moderngl.CULL_FACE)
        self.gl.front_face = "cw"  # The picture is drawn upside down.
        self.shading = self.gl.program(_VERTEX, _FRAGMENT)
        self.casting = self.gl.program(_SHADOW_VERTEX)
        self.shadows = self.gl.depth_texture((_SHADOW_PX, _SHADOW_PX))
        self.shadow_target = self.gl.framebuffer(depth_attachment=self.shadows)
        random = np.random.default_rng(0)
        octaves = [cv2.resize(random.random((side, side)), (256, 256)) for side in (16, 64, 256)]
        self.noise = self.gl.texture(
            (256, 256), 1, (np.mean(octaves, axis=0) * 255).astype(np.uint8).tobytes()
        )

    def draw(
        self, mesh: Mesh, camera: Camera, light: Light, size: tuple[int, int]
    ) -> list[NDArray[np.uint8]]:
        with ExitStack() as stack:

            def temporary(resource: Any) -> Any:
                stack.callback(resource.release)
                return resource

            gl = self.gl
            vertices, triangles = (temporary(gl.buffer(data)) for data in (mesh.vertices, mesh.triangles))
            sun_view = _sun_view(camera, light)
            if light.shadow_reach_m:
                self.shadow_target.use()
                self.shadow_target.clear()
                _set(self.casting, view=sun_view.T)
                layout = (vertices, "3f 36x", "position")
                temporary(gl.vertex_array(self.casting, [layout], triangles)).render(moderngl.TRIANGLES)
            layers = [temporary(gl.renderbuffer(size)) for _ in range(2)]
            target = temporary(gl.framebuffer(layers, temporary(gl.depth_renderbuffer(size))))
            target.use()
            target.clear()
            self.shadows.use(0)
            self.noise.use(1)
            uniforms = vars(light) | {"towards_sun": unit(light.towards_sun), "eye": camera.position}
            _set(self.shading, view=camera.matrix().T, sun_view=sun_view.T, **uniforms)
            self.shading["noise"] = 1
            attributes = (vertices, "3f 3f 3f 3f", "position", "normal", "colour", "finish")
            temporary(gl.vertex_array(self.shading, [attributes], triangles)).render()
            return [
                np.frombuffer(target.read(components=4, attachment=layer), np.uint8).reshape(*size[::-1], 4)
                for layer in range(2)
            ]


_rasteriser = cache(_Rasteriser)


def render(mesh: Mesh, camera: Camera, light: Light, oversampling: int = 2) -> Picture:
    """Draw `oversampling` times too large and reduce, to smooth edges. Call from one thread only."""
    width, height = camera.size
    layers = _rasteriser().draw(mesh, camera, light, (width * oversampling, height * oversampling))
    drawn, masks = (
        np.asarray(cv2.resize(layer, camera.size, interpolation=cv2.INTER_AREA), np.uint8) for layer in layers
    )
    return Picture(np.ascontiguousarray(drawn[..., :3]), np.ascontiguousarray(drawn[..., 3]), masks)


def _sun_view(camera: Camera, light: Light) -> Vector:
    reach = light.shadow_reach_m or 1.0
    rows = -frame_along(-np.asarray(light.towards_sun)) / np.array([[reach], [reach], [-8 * reach]])
    return np.vstack([np.column_stack([rows, -rows @ np.asarray(camera.target)]), [0, 0, 0, 1]])


def _set(program: Any, **uniforms: ArrayLike) -> None:
    for name, value in uniforms.items():
        program[name].write(np.ascontiguousarray(value, np.float32))
