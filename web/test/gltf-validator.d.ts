// The part of the validator that is used here. The package has no types of its own.

declare module "gltf-validator" {
  interface Report {
    issues: {
      numErrors: number;
      numWarnings: number;
      messages: { severity: number; code: string; message: string; pointer?: string }[];
    };
    info?: { totalTriangleCount: number };
  }

  export function validateBytes(
    data: Uint8Array,
    options: { format: "glb"; ignoredIssues: string[]; maxIssues: number },
  ): Promise<Report>;
}
