import subprocess

from packerhand.engine.core.jit import kernel
from packerhand.search.precompilation import compile_later_kernels, precompile_in_background


def test_second_process_starts_at_first_compilation_and_ends_on_exit(monkeypatch):
    processes, start_process = [], subprocess.Popen

    def record_process(*args, **options):
        processes.append(start_process(*args, **options))
        return processes[-1]

    monkeypatch.setattr(subprocess, "Popen", record_process)
    monkeypatch.setattr("packerhand.engine.core.kernel_cache.KernelCache.load_overload", lambda *_: None)
    increment = kernel(lambda number: number + 1)
    with precompile_in_background():
        assert not processes
        assert (increment(1), increment(1.5)) == (2, 2.5)
        assert len(processes) == 1
    assert processes[0].returncode is not None


def test_second_process_leaves_block_search_to_first(monkeypatch):
    calls = []
    monkeypatch.setattr(
        "packerhand.search.container.search_tree.run_rollouts", lambda *args: calls.append(args)
    )
    compile_later_kernels()
    assert not calls
