# Sourced by the scripts that compile C#. Calls the .NET SDK's compiler directly, which needs no NuGet and no build server.
export DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1 DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1
dotnet=$(command -v dotnet) || { echo "Install the .NET 8 SDK, or run scripts/test-unity, which does." >&2; exit 1; }
sdk=$("$dotnet" --list-sdks | sed -n 's/^\(8\.[^ ]*\) \[\(.*\)\]$/\2\/\1/p' | tail -n 1)
[ -n "$sdk" ] || { echo "$dotnet has no SDK of .NET 8. Install one." >&2; exit 1; }

# compile OUTPUT.dll ARGUMENTS: C# 9 on .NET Standard 2.1, which is what Unity 6 takes. Warnings are errors.
compile() {
    output=$1
    shift
    DOTNET_TieredPGO=0 DOTNET_gcServer=0 DOTNET_gcConcurrent=0 \
        "$dotnet" "$sdk/Roslyn/bincore/csc.dll" -nologo -noconfig -nostdlib -langversion:9 -warnaserror -optimize \
        -reference:"$sdk/../../packs/NETStandard.Library.Ref/2.1.0/ref/netstandard2.1/netstandard.dll" \
        -target:library -out:"$output" "$@"
}
