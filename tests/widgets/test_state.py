import asyncio

import pytest
from msgspec.structs import replace

from potager.editing import proposal as proposals
from potager.files import load_garden, save_garden
from potager.garden import PotagerError
from potager.garden.commands import AddPlanter, Replan, SetGarden
from potager_widgets import GardenState
from potager_widgets.state import job


@pytest.fixture
def solver_runs(monkeypatch):
    """For each run of the solver: the place that it was for, and whether it ran to its end."""
    runs, real = [], proposals.replan_steps

    def recorded(garden, **options):
        runs.append(run := {"zip": garden.climate.zip, "finished": False})
        planned = yield from real(garden, **options)
        run["finished"] = True
        return planned

    monkeypatch.setattr(proposals, "replan_steps", recorded)
    monkeypatch.setattr(job, "_SLICE_SECONDS", 0)
    return runs


async def idle(state):
    while state.progress:
        await asyncio.sleep(0)


def test_setting_an_input_plans_again_before_the_next_line(state):
    before = state.garden
    state.zip = "85004"
    assert state.climate.place == "Phoenix, AZ"
    assert state.garden.plantings != before.plantings
    assert len(state.garden.changes) == 1
    assert state.progress is None


def test_setting_an_input_finishes_at_once_under_an_event_loop_too(state):
    async def cell():
        state.zip = "85004"
        return state.garden.climate.zip

    assert asyncio.run(cell()) == "85004"


def test_inputs_set_together_are_one_change_and_read_back_as_ids(state):
    state.param.update(want=["Radishes", "courgette"], avoid=["kale"], people=3)
    assert (state.want, state.avoid, state.people) == (["radish", "zucchini"], ["kale"], 3)
    assert len(state.garden.changes) == 1
    state.undo()
    assert (state.want, state.avoid, state.people) == (["lettuce"], [], 2)


def test_time_for_the_garden_is_an_input(state):
    state.param.update(effort="simple", only_wishes=True, work_days=["saturday"])
    wishes = state.garden.wishes
    assert (wishes.effort, wishes.only_wishes, wishes.work_days) == ("simple", True, ("saturday",))
    state.undo()
    assert (state.effort, state.only_wishes, state.work_days) == (None, False, [])


def test_a_new_zip_drops_the_old_places_overrides_but_keeps_the_risk(state):
    state.param.update(last_frost="05-20", risk=10)
    state.zip = "33101"
    assert (state.last_frost, state.risk) == (None, 10)


@pytest.mark.parametrize(
    ("name", "value", "words"),
    [
        ("zip", "6520", "06520"),
        ("want", ["tomatto"], "Did you mean tomato"),
        ("goals", ["money"], "pollinators"),
        ("work_days", ["Caturday"], "saturday or sunday"),
        ("goals", [], "at least one goal"),
    ],
)
def test_a_bad_input_is_refused_and_put_back(state, name, value, words):
    garden, old = state.garden, getattr(state, name)
    with pytest.raises(PotagerError, match=words):
        setattr(state, name, value)
    assert (state.garden, getattr(state, name)) == (garden, old)


def test_units_opening_undo_and_redo_never_run_the_solver(state, small_garden, solver_runs):
    state.units = "metric"
    state.undo()
    assert state.units == "us"
    state.redo()
    assert state.units == "metric"
    moved = replace(small_garden, plantings=small_garden.plantings[:1])
    state.open(moved)
    assert state.garden == moved
    assert solver_runs == []


def test_only_steps_downstream_of_a_change_are_computed_again(state):
    names = ("climate", "candidates", "compatibility", "layout", "schedule", "drawing")

    def recomputed_by(**inputs):
        before = {name: getattr(state, name) for name in names}
        state.param.update(**inputs)
        return [name for name in names if getattr(state, name) is not before[name]]

    assert recomputed_by(units="metric") == ["drawing"]
    assert [step.step for step in state.trail if step.affected] == ["drawing"]
    assert "climate" not in (after_wish := recomputed_by(avoid=["lettuce"]))
    assert {"candidates", "layout", "schedule", "drawing"} <= set(after_wish)
    assert "climate" in recomputed_by(zip="85004")


def test_a_derived_step_can_be_watched_but_not_set(state):
    places = []
    state.param.watch(lambda event: places.append(event.new.place), "climate")
    state.units = "metric"
    state.zip = "85004"
    assert places == ["Phoenix, AZ"]
    with pytest.raises(TypeError):
        state.climate = None


def test_the_trail_says_what_each_step_decided_and_why(state):
    trail = {decision.step: decision for decision in state.trail}
    assert "Paul, MN" in trail["climate"].decided
    assert any("estimate" in reason for reason in trail["climate"].why)
    assert any("lettuce" in reason.lower() for reason in trail["layout"].why)


def test_in_the_background_the_draft_leads_and_progress_rises(state, solver_runs):
    fractions = []
    state.param.watch(lambda event: event.new and fractions.append(event.new.fraction), "progress")

    async def page():
        state.answer(zip="85004")
        assert (state.draft.climate.zip, state.garden.climate.zip) == ("85004", "55105")
        await idle(state)

    asyncio.run(page())
    assert state.garden.climate.zip == "85004"
    assert len(fractions) > 2
    assert fractions == sorted(fractions)


def test_a_stale_run_is_dropped_and_its_answers_are_kept(state, solver_runs):
    async def page():
        state.answer(zip="85004", people=4)
        while not solver_runs:
            await asyncio.sleep(0)
        state.answer(zip="33101")
        await idle(state)

    asyncio.run(page())
    assert solver_runs == [{"zip": "85004", "finished": False}, {"zip": "33101", "finished": True}]
    assert (state.zip, state.people, len(state.garden.changes)) == ("33101", 4, 1)


def test_the_background_gives_the_same_plan_as_a_script(state, small_garden):
    async def page():
        state.answer(zip="85004")
        await idle(state)

    asyncio.run(page())
    assert state.garden == GardenState(small_garden, today=state.today, zip="85004").garden


def test_an_edit_during_planning_applies_at_once_and_planning_goes_on(state):
    async def page():
        state.answer(zip="85004")
        state.apply(SetGarden(name="Allotment"))
        assert (state.garden.name, state.garden.climate.zip) == ("Allotment", "55105")
        await idle(state)

    asyncio.run(page())
    assert (state.garden.name, state.garden.climate.zip) == ("Allotment", "85004")


@pytest.mark.parametrize("stop", ["cancel", "undo"])
def test_stopping_leaves_the_garden_as_it_was(state, small_garden, stop):
    async def page():
        state.answer(zip="85004")
        getattr(state, stop)()
        await asyncio.sleep(0.02)

    asyncio.run(page())
    assert (state.garden, state.draft, state.zip) == (small_garden, small_garden, "55105")
    assert state.progress is None


def test_a_failing_solver_becomes_a_message_and_loses_nothing(state, small_garden, monkeypatch):
    monkeypatch.setattr(proposals, "replan_steps", lambda *_, **__: 1 / 0)
    state.apply(AddPlanter(preset="pot"), Replan())
    assert "Your garden is as it was" in state.message.text
    assert (state.garden, state.draft, state.progress) == (small_garden, small_garden, None)


def test_with_a_path_each_change_is_saved_and_opening_is_no_edit(small_garden, tmp_path):
    path = tmp_path / "garden.json"
    GardenState(small_garden, path=path).units = "metric"
    saved = path.stat().st_mtime_ns
    reopened = GardenState(path=path)
    assert (reopened.units, path.stat().st_mtime_ns) == ("metric", saved)
    reopened.undo()
    assert load_garden(path).units == "us"


def test_another_programs_newer_save_survives(small_garden, tmp_path):
    state = GardenState(small_garden, path=(path := tmp_path / "garden.json"))
    save_garden(replace(small_garden, name="Renamed elsewhere"), path)
    state.units = "metric"
    assert (load_garden(path).name, load_garden(path).units) == ("Renamed elsewhere", "metric")


@pytest.mark.parametrize("content", [b"", b'{"half": '])
def test_a_damaged_file_is_refused_and_not_overwritten(tmp_path, content):
    (path := tmp_path / "garden.json").write_bytes(content)
    with pytest.raises(PotagerError):
        GardenState(path=path)
    assert path.read_bytes() == content


def test_another_garden_never_overwrites_the_file(small_garden, tmp_path):
    state = GardenState(small_garden, path=(path := tmp_path / "garden.json"))
    other = replace(small_garden, name="Other")
    with pytest.raises(PotagerError, match="holds another garden"):
        GardenState(other, path=path)
    state.open(other)
    state.units = "metric"
    assert load_garden(path) == small_garden
