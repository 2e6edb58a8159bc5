export default function DeliveryPage(): null {
  return null;
}
