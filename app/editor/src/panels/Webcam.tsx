import { useSignal } from "@preact/signals";
import { Camera, Video } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { importContext } from "../edit/importing.ts";
import { warn } from "../state/notices.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";

const RECORDED_SECONDS = 4;

async function openCamera(): Promise<MediaStream> {
  if (!isSecureContext) throw new Error("browsers allow it only on https or localhost");
  return navigator.mediaDevices.getUserMedia({ video: { facingMode: "environment", height: 720 } });
}

export function Webcam({ onClose }: { onClose: () => void }) {
  const video = useRef<HTMLVideoElement>(null);
  const state = useSignal<"opening" | "ready" | "recording">("opening");

  useEffect(() => {
    const opening = openCamera().catch((error) => {
      warn(`The camera cannot be used: ${error.message}`);
      onClose();
    });
    void opening.then((stream) => stream && video.current && (video.current.srcObject = stream));
    return () => void opening.then((stream) => stream?.getVideoTracks()[0].stop());
  }, []);

  const deliver = (blob: Blob | null) => {
    if (!blob || !video.current) return;
    onClose();
    void importContext(new File([blob], `webcam.${blob.type.split(/[/;]/)[1]}`));
  };
  const photograph = () => {
    if (!video.current) return;
    const { videoWidth: width, videoHeight: height } = video.current;
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    canvas.getContext("2d")?.drawImage(video.current, 0, 0);
    canvas.toBlob(deliver, "image/jpeg", 0.95);
  };
  const record = () => {
    const recorder = new MediaRecorder(video.current?.srcObject as MediaStream, { videoBitsPerSecond: 8e6 });
    recorder.ondataavailable = (event) => deliver(event.data);
    recorder.start();
    state.value = "recording";
    setTimeout(() => recorder.stop(), 1000 * RECORDED_SECONDS);
  };

  const disabled = state.value !== "ready";
  return (
    <Dialog title="Hold the camera at your eyes, facing away" onClose={onClose}>
      <video
        class="webcam"
        ref={video}
        autoPlay
        muted
        playsInline
        onPlaying={() => (state.value = "ready")}
      />
      <div class="row fill">
        <Button icon={Camera} kind="outlined" disabled={disabled} onClick={photograph}>
          Take a photo
        </Button>
        <Button icon={Video} kind="primary" disabled={disabled} onClick={record}>
          {state.value === "recording" ? "Recording: look around…" : `Record ${RECORDED_SECONDS} s`}
        </Button>
      </div>
    </Dialog>
  );
}
