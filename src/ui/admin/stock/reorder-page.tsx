export default function ReorderPage(): null {
  return null;
}
