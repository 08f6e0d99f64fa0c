import { Upload } from "lucide-preact";
import { useRef } from "preact/hooks";
import { Button } from "./Button";

export function FileButton({ onFile, children }: { onFile: (file: File) => Promise<unknown>; children: string }) {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button icon={Upload} onClick={() => picker.current?.click()}>
        {children}
      </Button>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          // Emptied afterwards, so that the same file can be chosen again once it is corrected.
          if (file) onFile(file).then(() => (currentTarget.value = ""));
        }}
      />
    </>
  );
}
