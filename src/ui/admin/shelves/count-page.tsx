export default function CountPage(): null {
  return null;
}
