// The exported HTML file: the viewer, filling the window, with the embedded scene.

import "../base.css";
import { createRoot } from "react-dom/client";
import { useStoredState } from "../useStoredState";
import { INITIAL_POSITION } from "../viewer/position";
import type { Scene } from "../viewer/scene";
import { Viewer } from "../viewer/Viewer";

const sceneElement = document.getElementById("scene") as HTMLElement;
const STORAGE_KEY = `packerhand.1.position.${sceneElement.dataset.digest}`; // local files may share one origin

function Page({ scene }: { scene: Scene }) {
  const [position, setPosition] = useStoredState(STORAGE_KEY, INITIAL_POSITION);
  return <Viewer scene={scene} position={position} onMove={setPosition} />;
}

const scene: Scene = JSON.parse(sceneElement.textContent);
document.title = `Load plan: ${scene.headline}`;
createRoot(document.getElementById("root") as HTMLElement).render(<Page scene={scene} />);
