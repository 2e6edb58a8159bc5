import { chartOf, type Chart } from '#machines/inspector/chart.ts';
import { machineLabel, stateLabel } from '#machines/inspector/labels.ts';
import { mermaidOf } from '#machines/inspector/mermaid.ts';
import { MACHINE_GROUPS } from '#machines/inspector/registry.ts';

const INTRODUCTION = `# Workflows

The main charts, generated from the machines by \`npm run charts\`; CI fails when this page is stale. Their
words are French, as analysts read them. An arrow that leaves a group applies to every state in it, and a loop
runs actions without changing state. The [inspector](inspector.md) draws every machine, and can run them.
`;

function sectionOf(chart: Chart): string {
  const [root, ...states] = chart.states;
  const rows = states.map(
    (state) =>
      `| ${stateLabel(chart.id, state)} | \`${state.id.slice(chart.id.length + 1)}\` | ${state.description ?? ''} |`,
  );
  return [
    `## ${machineLabel(chart.id)} (\`${chart.id}\`)\n`,
    `${root?.description ?? ''}\n`,
    `\`\`\`mermaid\n${mermaidOf(chart)}\`\`\`\n`,
    '| State | In the code | Meaning |',
    '| --- | --- | --- |',
    ...rows,
    '',
  ].join('\n');
}

/** The text of docs/workflows.md. */
export function workflowsPage(): string {
  return [INTRODUCTION, ...MACHINE_GROUPS.main.map(chartOf).map(sectionOf)].join('\n');
}
