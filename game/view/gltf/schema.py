"""The parts of a glTF document that the game reads, with the specification's names and defaults."""

from typing import Annotated, ClassVar, Literal

from pydantic import BaseModel, ConfigDict, Field, NonNegativeInt
from pydantic.alias_generators import to_camel

Indices = Annotated[list[int], Field(fail_fast=True)]
Numbers = Annotated[list[float], Field(fail_fast=True)]
Rgb = tuple[float, float, float]
Rgba = tuple[float, float, float, float]

POINTS, LINES, LINE_LOOP, LINE_STRIP, TRIANGLES, TRIANGLE_STRIP, TRIANGLE_FAN = range(7)
NEAREST, LINEAR, LINEAR_MIPMAP_LINEAR = 9728, 9729, 9987
CLAMP_TO_EDGE, MIRRORED_REPEAT, REPEAT = 33071, 33648, 10497


class Part(BaseModel):
    model_config = ConfigDict(alias_generator=to_camel, allow_inf_nan=False, frozen=True, defer_build=True)
    listed_in: ClassVar[str]  # for those that others refer to by an index


class Root(Part):
    scene: NonNegativeInt = 0
    extensions_used: Annotated[list[str], Field(fail_fast=True)] = []
    extensions_required: Annotated[list[str], Field(fail_fast=True)] = []


class Buffer(Part):
    listed_in = "buffers"
    uri: str | None = None


class BufferView(Part):
    listed_in = "bufferViews"
    buffer: NonNegativeInt
    byte_offset: NonNegativeInt = 0
    byte_length: NonNegativeInt
    byte_stride: int = Field(default=0, ge=0, le=2**16)


class Stored(Part):
    buffer_view: NonNegativeInt
    byte_offset: NonNegativeInt = 0


class SparseIndices(Stored):
    component_type: Literal[5121, 5123, 5125]


class Sparse(Part):
    count: NonNegativeInt
    indices: SparseIndices
    values: Stored


class Accessor(Part):
    listed_in = "accessors"
    buffer_view: NonNegativeInt | None = None
    byte_offset: NonNegativeInt = 0
    component_type: Literal[5120, 5121, 5122, 5123, 5125, 5126]
    normalized: bool = False
    count: int = Field(ge=0, le=2**53)
    type: str
    sparse: Sparse | None = None


class Scene(Part):
    listed_in = "scenes"
    nodes: Indices = []


class Visibility(Part):
    visible: bool = True


class NodeExtensions(Part):
    visibility: Visibility | None = Field(default=None, alias="KHR_node_visibility")


class Node(Part):
    listed_in = "nodes"
    children: Indices = []
    mesh: NonNegativeInt | None = None
    skin: int | None = None
    matrix: Numbers | None = Field(default=None, min_length=16, max_length=16)
    translation: tuple[float, float, float] = (0, 0, 0)
    rotation: tuple[float, float, float, float] = (0, 0, 0, 1)
    scale: tuple[float, float, float] = (1, 1, 1)
    weights: Numbers = []
    extensions: NodeExtensions | None = None


class Skin(Part):
    listed_in = "skins"
    joints: Indices
    inverse_bind_matrices: NonNegativeInt | None = None


class Target(Part):
    position: NonNegativeInt | None = Field(default=None, alias="POSITION")
    normal: NonNegativeInt | None = Field(default=None, alias="NORMAL")


class Primitive(Part):
    attributes: Annotated[dict[str, int], Field(max_length=256)]
    indices: NonNegativeInt | None = None
    material: int | None = None
    mode: int = Field(default=TRIANGLES, ge=POINTS, le=TRIANGLE_FAN)
    targets: list[object] = []  # each a Target, read if it has weight


class Mesh(Part):
    listed_in = "meshes"
    primitives: list[object]  # each a Primitive, counted before read
    weights: Numbers = []


class Animation(Part):
    listed_in = "animations"
    channels: list[object]  # each a Channel, counted before read
    samplers: list[object]  # each an AnimationSampler


class ChannelTarget(Part):
    node: NonNegativeInt | None = None
    path: str


class Channel(Part):
    sampler: NonNegativeInt
    target: ChannelTarget


class AnimationSampler(Part):
    input: NonNegativeInt
    output: NonNegativeInt
    interpolation: Literal["LINEAR", "STEP", "CUBICSPLINE"] = "LINEAR"


class Image(Part):
    listed_in = "images"
    uri: str | None = None
    buffer_view: NonNegativeInt | None = None


class Sampler(Part):
    listed_in = "samplers"
    mag_filter: int = LINEAR
    min_filter: int = LINEAR_MIPMAP_LINEAR
    wrap_s: int = REPEAT
    wrap_t: int = REPEAT


class Source(Part):
    source: NonNegativeInt | None = None


class TextureExtensions(Part):
    webp: Source = Field(default=Source(), alias="EXT_texture_webp")


class Texture(Source):
    listed_in = "textures"
    sampler: NonNegativeInt | None = None
    extensions: TextureExtensions = TextureExtensions()


class TextureTransform(Part):
    offset: tuple[float, float] = (0, 0)
    rotation: float = 0
    scale: tuple[float, float] = (1, 1)
    tex_coord: NonNegativeInt | None = None


class TextureInfoExtensions(Part):
    transform: TextureTransform = Field(default=TextureTransform(), alias="KHR_texture_transform")


class TextureInfo(Part):
    index: int
    tex_coord: NonNegativeInt = 0
    extensions: TextureInfoExtensions = TextureInfoExtensions()


class MetallicRoughness(Part):
    factor: Rgba = Field(default=(1, 1, 1, 1), alias="baseColorFactor")
    texture: TextureInfo | None = Field(default=None, alias="baseColorTexture")


class SpecularGlossiness(Part):
    factor: Rgba = Field(default=(1, 1, 1, 1), alias="diffuseFactor")
    texture: TextureInfo | None = Field(default=None, alias="diffuseTexture")


class EmissiveStrength(Part):
    emissive_strength: float = 1


class Transmission(Part):
    transmission_factor: float = 0


class MaterialExtensions(Part):
    unlit: Part | None = Field(default=None, alias="KHR_materials_unlit")
    glossiness: SpecularGlossiness | None = Field(default=None, alias="KHR_materials_pbrSpecularGlossiness")
    glow: EmissiveStrength = Field(default=EmissiveStrength(), alias="KHR_materials_emissive_strength")
    glass: Transmission = Field(default=Transmission(), alias="KHR_materials_transmission")


class Material(Part):
    listed_in = "materials"
    pbr_metallic_roughness: MetallicRoughness = MetallicRoughness()
    emissive_factor: Rgb = (0, 0, 0)
    emissive_texture: TextureInfo | None = None
    alpha_mode: str = "OPAQUE"
    alpha_cutoff: float = 0.5
    double_sided: bool = False
    extensions: MaterialExtensions = MaterialExtensions()
