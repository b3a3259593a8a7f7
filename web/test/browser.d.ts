// The parts of the File System Access API that only Chromium has, and TypeScript therefore lacks.

interface Window {
  showSaveFilePicker?(options: { suggestedName: string }): Promise<FileSystemFileHandle>;
}

interface FileSystemFileHandle {
  requestPermission(options: { mode: "readwrite" }): Promise<PermissionState>;
}
