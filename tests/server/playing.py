# SPDX-License-Identifier: GPL-3.0-or-later

import pytest
from remote import Refused


def on_turn(remotes):
    """Whichever of them is to play, once all are up to date; None when the game has ended."""
    return next((r for r in [remote.sync() for remote in remotes] if r.is_on_turn), None)


def refusal(call, *arguments, **fields):
    """The code that the call is refused with."""
    with pytest.raises(Refused) as caught:
        call(*arguments, **fields)
    assert caught.value.sentence.endswith(".")
    return caught.value.code


def seat_names(remote):
    return [seat["name"] for seat in remote.sync().room["seats"]]


def action_ids(remote):
    return [action["id"] for action in remote.sync().scene["actions"]]
