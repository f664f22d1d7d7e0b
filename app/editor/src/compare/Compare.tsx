export function Compare() {
  return <main class="panel">Use egocontrol compare to set futures side by side.</main>;
}
