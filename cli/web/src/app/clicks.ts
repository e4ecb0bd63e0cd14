/**
 * Drops the second click of a double click if it lands on another control than the first. That
 * happens when the first opens or closes a dialog, or leads to another screen.
 */
export function dropStrayClicks(): void {
  let pressed: Element | null = null;
  const listen = (event: MouseEvent): void => {
    const control =
      event.target instanceof Element ? event.target.closest("a, button, label") : null;
    if (event.detail <= 1) {
      pressed = control;
    } else if (control && control !== pressed) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  addEventListener("click", listen, { capture: true });
}
