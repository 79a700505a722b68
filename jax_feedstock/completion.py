"""`completion`: a script that completes this tool's commands and options, written from its parser."""

import argparse
import shlex
from collections.abc import Mapping

Parsers = Mapping[str, argparse.ArgumentParser]
BASH = """\
_jax_feedstock() {{
    local choices= word=${{COMP_WORDS[COMP_CWORD]}}
    case "$COMP_CWORD ${{COMP_WORDS[1]}} ${{COMP_WORDS[COMP_CWORD-1]}} $word" in
{cases}
    esac
    COMPREPLY=($(compgen -W "$choices" -- "$word"))
}}
complete -o default -F _jax_feedstock jax-feedstock"""
ZSH = "(( $+functions[compdef] )) || { autoload -U compinit && compinit; }\nautoload -U bashcompinit && bashcompinit\n"


def script(shell: str, commands: Parsers) -> str:
    if shell == "fish":
        return _fish(commands)
    return ZSH + _bash(commands) if shell == "zsh" else _bash(commands)


def _bash(commands: Parsers) -> str:
    """Where no case fits, the shell completes a file's name."""
    cases = {'"1 "*': [*commands, "--help", "--version"]}
    for name, parser in commands.items():
        cases[f'*" {name} "*" -"*'] = [flag for action in parser._actions for flag in action.option_strings]
        for action in parser._actions:
            for before in (action.option_strings or [name]) if action.choices else ():
                cases[f'*" {name} {before} "*'] = list(action.choices or ())
    lines = (f'    {pattern}) choices="{" ".join(words)}" ;;' for pattern, words in cases.items())
    return BASH.format(cases="\n".join(lines))


def _fish(commands: Parsers) -> str:
    lines = []
    for name, parser in commands.items():
        lines.append(["-f", "-n", "__fish_use_subcommand", "-a", name, "-d", parser.description or ""])
        for action in parser._actions:
            words = [
                word for flag in action.option_strings for word in ("-s" if flag[1] != "-" else "-l", flag.lstrip("-"))
            ]
            if action.choices:
                words += ["-x" if words else "-f", "-a", " ".join(action.choices)]
            elif words and action.nargs != 0:
                words.append("-r")
            if words:
                lines.append(["-n", f"__fish_seen_subcommand_from {name}", *words, "-d", action.help or ""])
    return "\n".join(shlex.join(["complete", "-c", "jax-feedstock", *words]) for words in lines)
