"""Numba compilers that do only the work that kernels need.

By default Numba links every function with all that it calls, optimizes it three times, and generates machine
code for it. Here that happens once, for each function that Python calls.
"""

from graphlib import TopologicalSorter
from typing import Any

from numba.core import typed_passes, untyped_passes
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import CompilerBase
from numba.core.compiler_machinery import PassManager, register_pass

from packerhand.engine.core.lowering import KernelContext, KernelLower
from packerhand.engine.core.typing_context import to_kernel_typing_context

_Library: Any = JITCodeLibrary  # its type stubs lack the private methods


class _KernelLibrary(_Library):
    """Omits the passes that prepare for pruning reference counts, which kernels do not have."""

    def finalize(self) -> None:
        self._link_callees(self._final_module)
        self._linking_libraries.clear()
        super().finalize()

    def _link_callees(self, module: Any) -> None:
        """Link each library once, after its callers: the linker omits a definition that nothing uses yet."""
        graph, pending = {}, list(self._linking_libraries)
        while pending:
            if (library := pending.pop()) not in graph:
                graph[library] = library._linking_libraries if isinstance(library, _InlineLibrary) else []
                pending += graph[library]
        for library in reversed(list(TopologicalSorter(graph).static_order())):
            module.link_in(_Library._get_module_for_linking(library), preserve=True)

    def _optimize_functions(self, module: Any) -> None:
        module.data_layout = self._codegen._data_layout

    def _optimize_final_module(self) -> None:
        manager, builder = self._codegen._module_pass_manager()
        manager.run(self._final_module, builder)


class _InlineLibrary(_KernelLibrary):
    """The LLVM code of one function, which is only linked into other libraries."""

    def finalize(self) -> None:
        self._finalize_dynamic_globals()
        self._finalized = True

    def _get_module_for_linking(self) -> Any:
        """For a caller that Numba's default compiler compiles."""
        library = _Library(self._codegen, self.name)
        library._final_module, library._finalized = self._final_module.clone(), True
        self._link_callees(library._final_module)
        return library._get_module_for_linking()

    def get_pointer_to_function(self, name: str) -> int:
        self._ensure_finalized()
        return 0

    @property
    def codegen(self) -> Any:
        """Numba calls `codegen.set_env` on a finalized library, which would write to its machine code."""
        return self if self._finalized else self._codegen

    def set_env(self, name: str, environment: Any) -> None:
        pass


@register_pass(mutates_CFG=True, analysis_only=False)
class _KernelLowering(typed_passes.NativeLowering):
    _name = "packerhand_kernel_lowering"
    lowering_class = KernelLower


# Numba's other passes are for closures, `with`, array expressions, literal arguments and reference counts.
_PASSES = (
    untyped_passes.TranslateByteCode,
    untyped_passes.FixupArgs,
    untyped_passes.IRProcessing,
    untyped_passes.RewriteSemanticConstants,
    untyped_passes.DeadBranchPrune,
    untyped_passes.GenericRewrites,
    untyped_passes.ReconstructSSA,
    typed_passes.NopythonTypeInference,
    typed_passes.PreLowerStripPhis,
    typed_passes.InlineOverloads,
    _KernelLowering,
    typed_passes.NoPythonBackend,
)


class KernelCompiler(CompilerBase):
    _library_class = _KernelLibrary

    def compile_extra(self, function: Any) -> Any:
        state = self.state
        state.targetctx.__class__ = KernelContext  # it is a copy, for this function only
        state.typingctx = state.targetctx.typing_context = to_kernel_typing_context(state.typingctx)
        state.library = self._library_class(state.targetctx.codegen(), function.__qualname__)
        state.library.enable_object_caching()
        return super().compile_extra(function)

    def define_pipelines(self) -> list[Any]:
        manager = PassManager("kernel")
        for compiler_pass in _PASSES:
            manager.add_pass(compiler_pass, compiler_pass.name())
        manager.finalize()
        return [manager]


class InlineCompiler(KernelCompiler):
    _library_class = _InlineLibrary
