"""`packer eval`."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from packerhand.cli.options import with_option_groups
from packerhand.cli.progress import notify_on_compile
from packerhand.cli.training_options import JobsOption, TrainingJobOptions
from packerhand.progress import track_progress

if TYPE_CHECKING:
    from packerhand.bench.evaluate import Score


@with_option_groups
def evaluate(
    brains: Annotated[
        list[Path] | None, typer.Argument(metavar="[BRAIN]...", help="ONNX files, as `packer train` exports.")
    ] = None,
    jobs: JobsOption = 60,
    effort: Annotated[int, typer.Option(min=0, max=10**6, help="The search's work for each job.")] = 50,
    seed: Annotated[int, typer.Option(min=0, help="Seeds the random moves.")] = 0,
    plot: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Plot the fills, as a .png, .svg or .pdf.")
    ] = None,
    gif: Annotated[
        Path | None, typer.Option(metavar="FILE.gif", help="Animate the first brain on the first job.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the scores as JSON.")] = False,
    *,
    job_options: TrainingJobOptions,
) -> None:
    """Compare brains on unseen jobs, beside simple rules and the search."""
    import json
    from itertools import chain

    from packerhand import extras
    from packerhand.bench import evaluate
    from packerhand.bench.evaluate import generate_held_out_instances, sample_user_instances
    from packerhand.bench.plot import EXTENSIONS
    from packerhand.errors import JobError
    from packerhand.job.write import check_destination

    extras.require_module("onnxruntime", "packer eval")
    for path, extensions in [(plot, EXTENSIONS), (gif, (".gif",))]:
        if path:
            check_destination(path, extensions)
    support = 1.0 if job_options.min_support is None else job_options.min_support
    if not 0 <= support <= 1:
        raise JobError(f"--min-support should be between 0 and 1, not {support}", "out_of_range")
    box_sets = (job_options if job_options.boxes else replace(job_options, min_support=None)).load_box_sets()
    if box_sets:
        instances, title = sample_user_instances(box_sets, jobs), f"{jobs} unseen mixes of your boxes"
    else:
        instances = generate_held_out_instances(jobs, support)
        title = f"{jobs} unseen jobs of BR1-15, min_support {support:g}"
    policies = evaluate.build_policies(brains or [], effort, seed, with_rules=bool(box_sets))
    baseline = evaluate.BUNDLED if box_sets else evaluate.BASELINE

    first = next(instances)
    with notify_on_compile():
        scores = evaluate.compare_policies(
            policies, track_progress(chain([first], instances), "Packing", jobs), baseline
        )
    names = [score.player for score in scores]
    if as_json:
        typer.echo(json.dumps([score._asdict() for score in scores], indent=2))
    else:
        _print_table(scores, title, evaluate.select_baseline(names, baseline))
    if plot:
        evaluate.plot_scores(scores, title, plot)
    if gif:
        prefix = str(brains[0]) if brains else evaluate.BUNDLED
        name = next((name for name in names if name.startswith(prefix)), evaluate.LARGEST_BLOCK)
        evaluate.animate_episode(name, policies[name], *first, gif)


def _print_table(scores: list[Score], title: str, baseline: str) -> None:
    from packerhand.cli.report import print_table
    from packerhand.job.formatting import escape_unprintable

    rows = [
        {
            "Policy": escape_unprintable(score.player, 300),
            "Fill": f"{score.fill:.1%}",
            "Points gained": f"{100 * score.gain:+.1f} ± {100 * score.gain_error:.1f}",
            "ms a job": f"{1000 * score.seconds:.1f}",
        }
        for score in scores
    ]
    print_table(rows, ("Policy",), title)
    typer.echo(f"Points gained are relative to: {baseline}")
