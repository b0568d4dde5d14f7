/** Offers text, or an image, to the user as a file to save. */
export function download(fileName: string, content: string | Blob, type = 'text/plain'): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(
    typeof content === 'string' ? new Blob([content], { type: `${type};charset=utf-8` }) : content,
  );
  link.download = fileName;
  link.click();
  URL.revokeObjectURL(link.href);
}
