import click
from click.shell_completion import get_completion_class

from frontends.cli import options


@click.command("completion", epilog=options.example("completion bash >> ~/.bashrc"))
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"], case_sensitive=False))
@click.pass_context
def command(ctx: click.Context, shell: str) -> None:
    """Print the script that makes Tab complete commands and flags."""
    completion = get_completion_class(shell)
    assert completion is not None
    print(completion(ctx.find_root().command, {}, "dealhouse", "_DEALHOUSE_COMPLETE").source())
