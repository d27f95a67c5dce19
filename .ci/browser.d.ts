// The types that the scripts in ui/widgets/components share.

/** What Streamlit hands to a script's default export. `mount` adds the words to its data. */
interface Component<Data = unknown> {
  data: Data & { words: Record<string, string> };
  parentElement: ShadowRoot;
  setStateValue(name: string, value: unknown): void;
  setTriggerValue(name: string, value: unknown): void;
}

/** Left, top, width and height. */
type Box = number[];
/** x and y. */
type Point = number[];
/** A region's number, and where it stands. */
type Numbered = [number: number, x: number, y: number];

/** As ui/layers.py makes them. */
interface Regions {
  area: Box;
  outline: string;
  numbers: Numbered[];
  twins?: [colour: string, outline: string, links: string, numbers: Numbered[]][];
}

/** As `picture_data` in ui/widgets/picture.py makes them. */
interface Layers extends Regions {
  description: string;
  photo: string;
  heat: string | null;
  opacity: number;
  frames: [kind: string, text: string, box: Box][];
}

/** A part of the photo, on its way from pixels.js to viewer.js. */
interface Pixels {
  channel: string;
  box: Box;
  picture: string;
  isTrue: boolean;
}

interface WindowEventMap {
  pixelswanted: CustomEvent<Box>;
  pixelssent: CustomEvent<Pixels>;
}

/** Plotly's element, which has these once it is drawn. */
interface Chart extends HTMLElement {
  layout?: Record<"xaxis" | "yaxis", { range: number[] }> & { meta?: number };
  wanted?: { meta: number };
  on?(event: "plotly_relayout" | "plotly_react", listener: (change: object) => void): void;
}

interface Window {
  Plotly: { relayout(chart: Chart, change: object): Promise<void> };
}
