"""The `knightschool` command."""

from importlib import import_module

import click

# Each command's module is imported only when it is called: judging a file should not wait for
# Flask and SQLAlchemy to load.
COMMANDS = {
    "serve": ("serve", "command"),
    "list": ("overview", "list_command"),
    "today": ("overview", "today_command"),
    "start": ("studying", "start_command"),
    "run": ("solving", "run_command"),
    "submit": ("solving", "submit_command"),
    "hint": ("studying", "hint_command"),
    "give-up": ("studying", "give_up_command"),
    "judge": ("judge", "command"),
    "export": ("record", "export_command"),
    "import": ("record", "import_command"),
    "accounts": ("accounts", "command"),
    "copy-database": ("copy_database", "command"),
    "doctor": ("doctor", "command"),
    "problems": ("problems", "command"),
    "worker": ("worker", "command"),
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        module, name = COMMANDS[cmd_name]
        command: click.Command = getattr(import_module(f"{__name__}.{module}"), name)
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        own_options = {name for option in self.get_params(ctx) for name in option.opts}
        # Completion parses resiliently, and with no word yet it must offer the commands.
        bare = not args and not ctx.resilient_parsing
        if bare or (args and args[0].startswith("-") and args[0] not in own_options):
            args = ["serve", *args]
        return super().parse_args(ctx, args)


@click.group(
    "knightschool", cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]}
)
@click.version_option(package_name="knightschool", message="Knight School %(version)s")
def main() -> None:
    """Knight School, a practice judge for coding interviews.

    With no command, it does what `serve` does.
    """
