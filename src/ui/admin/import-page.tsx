export default function ImportPage(): null {
  return null;
}
