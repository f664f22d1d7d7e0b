// Generated from the pydantic models by `make bundle`.

export type Name = string;
export type Id = string;
export type Axis = "x" | "y" | "z" | "-x" | "-y" | "-z";
export type Source = Preset | Recording | Route | Drive;
export type Coordinate = number;
export type Quaternion = [Coordinate, Coordinate, Coordinate, Coordinate];
export type Vector = [Coordinate, Coordinate, Coordinate];
export type Easing = "smooth" | "linear" | "in" | "out" | "hold";

export interface Server {
  routes: Routes;
  failure: Failure;
}
export interface Routes {
  catalog: CatalogCall;
  upload: UploadCall;
  download: DownloadCall;
  save: SaveCall;
  open: OpenCall;
  upgrade: UpgradeCall;
  frame: FrameCall;
  scene: SceneCall;
  align: AlignCall;
  truth: TruthCall;
  import: ImportCall;
  bake: BakeCall;
  figure: FigureCall;
  export: ExportCall;
  generate: GenerateCall;
  compare: CompareCall;
}
export interface CatalogCall {
  body: null;
  reply: Catalog;
}
export interface Catalog {
  examples: ExampleCard[];
  presets: string[];
  models: string[];
  samples: string[];
  blank: Project;
  joints: Joint[];
  poses: {
    [k: string]: Pose;
  };
  pelvis_height: number;
  opening_take: string;
  fps: number;
  chunk_seconds: number;
  max_seconds: number;
  max_takes: number;
  max_upload_bytes: number;
}
export interface ExampleCard {
  name: string;
  title: string;
  thumbnail: string;
}
export interface Project {
  version: number;
  name: Name;
  context: ContextChoice;
  timeline: Timeline;
  settings: Settings;
  takes: Take[];
  comparison: Comparison | null;
}
/**
 * A context, with the user's corrections. What is None is estimated.
 */
export interface ContextChoice {
  source: Name | Stored;
  at: number | null;
  lens: Name;
  eye_height: number | null;
  pitch: number | null;
  roll: number | null;
  recorded: Recorded | null;
}
/**
 * A file that belongs to a project. Its content never changes.
 */
export interface Stored {
  id: Id;
  name: Name;
}
/**
 * The motion that was captured along with a video.
 */
export interface Recorded {
  recording: Recording;
  offset: number;
}
export interface Recording {
  kind: "recording";
  file: Stored;
  overrides: Corrections;
}
/**
 * The import's `Overrides` that need no path.
 */
export interface Corrections {
  rate: number | null;
  units: "m" | "cm" | "mm" | "in" | null;
  up: Axis | null;
  person: number;
  animation: number | null;
  height: number | null;
  joint_map: {
    [k: string]: Name;
  };
}
export interface Timeline {
  clips: Clip[];
  upper: Overlay[];
  keys: Key[];
  mount: Mount;
}
export interface Clip {
  source: Source;
  start: number;
  end: number | null;
  speed: number;
  mirror: boolean;
  blend: number;
}
export interface Preset {
  kind: "preset";
  name: string;
}
/**
 * A walk through points on the context's floor.
 */
export interface Route {
  kind: "route";
  points: [Coordinate, Coordinate][];
  heading: Coordinate;
}
/**
 * The camera's x, y, yaw and pitch at `FPS`, as changes from where it starts.
 */
export interface Drive {
  kind: "drive";
  samples: [Coordinate, Coordinate, Coordinate, Coordinate][];
}
/**
 * A clip that moves the upper body alone.
 */
export interface Overlay {
  source: Source;
  start: number;
  end: number | null;
  speed: number;
  mirror: boolean;
  blend: number;
  at: number;
}
export interface Key {
  rotations: {
    [k: string]: Quaternion;
  };
  shift: Vector;
  time: number;
  easing: Easing;
}
/**
 * By default between the eyes, looking where the head does.
 */
export interface Mount {
  on: "head" | "chest";
  offset: [number, number, number];
  tilt: number;
}
/**
 * The generation's options, which `Options` checks.
 */
export interface Settings {
  seconds: number | null;
  seed: number;
  size: number;
  model: Name | null;
  control: "body" | "head" | "none";
  steps: number | null;
  guidance: number | null;
  aspect: "square" | "source";
  source_rate: boolean;
  pngs: boolean;
}
/**
 * A result, with all that made it.
 */
export interface Take {
  id: Id;
  title: Name;
  video: Stored;
  pngs: Stored | null;
  context: ContextChoice;
  timeline: Timeline;
  settings: Settings;
}
/**
 * A cell for every combination of its first five fields.
 */
export interface Comparison {
  contexts: ComparedContext[];
  motions: ComparedMotion[];
  controls: ("body" | "head" | "none")[];
  models: Name[];
  seeds: number[];
  seconds: number | null;
  size: number;
  steps: number | null;
  guidance: number | null;
  goal: ContextChoice | null;
  truth: boolean;
  poses: boolean;
  columns: number;
}
export interface ComparedContext {
  label: Name;
  context: ContextChoice | "studio";
}
export interface ComparedMotion {
  label: Name;
  motion:
    | (Preset & {
        clips?: never;
        keys?: never;
        mount?: never;
        upper?: never;
      })
    | (Recording & {
        clips?: never;
        keys?: never;
        mount?: never;
        upper?: never;
      })
    | (Timeline & {
        file?: never;
        kind?: never;
        name?: never;
        overrides?: never;
      })
    | "studio"
    | "recorded";
  start: number;
}
export interface Joint {
  name: string;
  parent: number;
  twin: number;
  axis: number;
  limits: [number, number][];
}
export interface Pose {
  rotations: {
    [k: string]: Quaternion;
  };
  shift: Vector;
}
export interface UploadCall {
  body: Stored;
  reply: Stored;
}
export interface DownloadCall {
  body: Stored;
  reply: null;
}
export interface SaveCall {
  body: Project;
  reply: Stored;
}
export interface OpenCall {
  body: Stored;
  reply: Project;
}
export interface UpgradeCall {
  body: Project;
  reply: Project;
}
export interface FrameCall {
  body: ContextChoice;
  reply: Frame;
}
export interface Frame {
  picture: string;
  seconds: number;
}
export interface SceneCall {
  body: ContextChoice;
  reply: Scene;
}
export interface Scene {
  lens: string;
  stance: Stance;
  rays: string;
  patches: Patch[];
}
/**
 * The context's last camera. Metres and radians, as in `camera_rotation`.
 */
export interface Stance {
  eye_height: number;
  pitch: number;
  roll: number;
}
export interface Patch {
  points: string;
  uv: string;
  faces: string;
  torn: string;
  texture: string;
}
export interface AlignCall {
  body: Pairing;
  reply: Match;
}
export interface Pairing {
  context: ContextChoice;
  recording: Recording;
  mount: Mount;
}
export interface Match {
  offset: number;
  agreement: number;
}
export interface TruthCall {
  body: Excerpt;
  reply: Stored;
}
export interface Excerpt {
  context: ContextChoice;
  seconds: number;
}
export interface ImportCall {
  body: Recording;
  reply: ImportReport;
}
export interface ImportReport {
  lines: string[];
  seconds: number;
  people: number;
  animations: number;
  joint_map: {
    [k: string]: string;
  };
}
export interface BakeCall {
  body: Staging;
  reply: Baked;
}
export interface Staging {
  context: ContextChoice | null;
  timeline: Timeline;
  seconds: number | null;
}
export interface Baked {
  seconds: number;
  source_seconds: (number | null)[];
  rest: Vector[];
  poses: string;
  unkeyed_pelvis: string;
  camera_segment: number;
  T_segment_camera: number[];
  enters_surface_at: number | null;
}
export interface FigureCall {
  body: Fitting;
  reply: Figure;
}
export interface Fitting {
  timeline: Timeline;
  rest: Vector[];
}
/**
 * The body's mesh in the rest pose.
 */
export interface Figure {
  points: string;
  normals: string;
  colours: string;
  joints: string;
  weights: string;
  faces: string;
  headless_faces: string;
}
export interface ExportCall {
  body: Export;
  reply: Stored;
}
export interface Export {
  context: ContextChoice | null;
  timeline: Timeline;
  seconds: number | null;
  name: Name;
}
export interface GenerateCall {
  body: Order;
  reply:
    | (Progress & {
        ahead?: never;
      })
    | (Waiting & {
        pngs?: never;
        share?: never;
        text?: never;
        video?: never;
      });
}
export interface Order {
  context: ContextChoice;
  timeline: Timeline;
  settings: Settings;
}
export interface Progress {
  text: string;
  share: number;
  video: Stored | null;
  pngs: Stored | null;
}
export interface Waiting {
  ahead: number;
}
export interface CompareCall {
  body: Project;
  reply:
    | (Compared & {
        ahead?: never;
        share?: never;
      })
    | (Comparing & {
        ahead?: never;
        cells?: never;
        frame_count?: never;
        pdf?: never;
        png?: never;
        project?: never;
        row_lengths?: never;
        video?: never;
      })
    | (Waiting & {
        cells?: never;
        frame_count?: never;
        pdf?: never;
        png?: never;
        project?: never;
        row_lengths?: never;
        share?: never;
        text?: never;
        video?: never;
      });
}
export interface Compared {
  text: string;
  frame_count: number;
  cells: CellView[];
  row_lengths: number[];
  video: Stored;
  png: Stored;
  pdf: Stored;
  project: Stored;
}
export interface CellView {
  title: string;
  caption: string;
  rank: number | null;
  pose: Box | null;
  frame: Box;
  measures: {
    [k: string]: string;
  };
  curves: {
    [k: string]: number[];
  };
}
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}
export interface Comparing {
  text: string;
  share: number;
}
export interface Failure {
  error: string;
  missing: Stored | null;
}
