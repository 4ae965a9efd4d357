#include "solve/cross_check.h"

#include "base/file.h"
#include "base/hash.h"
#include "base/path.h"
#include "base/say.h"
#include "base/text.h"
#include "solve/generate.h"
#include "workspace/answers.h"
#include "workspace/cases.h"

// What the variants made of one input.
typedef struct {
    Case input_case;
    Results results;
    Str answers[2]; // for each part, the first that any variant gave
    bool compared, disagreed;
} Round;

// The reference goes first: `plain` if there is one, as the likeliest to be right, or the default.
static Modules variants_to_compare(Modules variants, const char *only) {
    const Module *reference = variants.items;
    vec_each(module, &variants) {
        if (str_eq(module->variant, "plain")) reference = module;
    }
    bool all = !only || str_eq(only, reference->variant);
    Modules ordered = {0};
    vec_push(&ordered, *reference);
    vec_each(module, &variants) {
        if (module != reference && (all || str_eq(only, module->variant)))
            vec_push(&ordered, *module);
    }
    return ordered;
}

// Small inputs come first, and there are more of them: their failures are the easy ones to read.
static int size_of_round(int64_t round, int64_t rounds, int largest) {
    double share = rounds > 1 ? (double)round / (double)(rounds - 1) : 0;
    return 1 + (int)((largest - 1) * share * share + 0.5);
}

// Variants may agree in rejecting an input, but a crash is a failure on any input.
static bool agree(const PartResult *a, const PartResult *b) {
    if (a->status == STATUS_ERROR || b->status == STATUS_ERROR) {
        Status other = a->status == STATUS_ERROR ? b->status : a->status;
        return other == STATUS_ERROR || other == STATUS_SKIPPED || other == STATUS_UNSOLVED;
    }
    return !status_failed(a->status) && !status_failed(b->status);
}

static void play(const Workspace *workspace, Builds builds, const SolveOptions *options,
                 Round *round) {
    vec_each(build, &builds) {
        vec_push(&round->results, solve(workspace, build, &round->input_case, options));
        Result *result = &vec_last(&round->results);
        result_each_part(part, result) {
            Str *first = &round->answers[part->part - 1];
            if (first->data)
                *part = solve_compare(workspace, build, &round->input_case, options, *part, *first);
            else if (part_has_answer(part))
                *first = part->answer;
            round->compared |= part->status == STATUS_CORRECT;
            vec_each(other, &round->results)
                round->disagreed |= !agree(result_part(other, part->part), part);
        }
    }
}

static bool save(const Workspace *workspace, Round *round, Params params, Error *error) {
    const Module *reference = &round->results.items[0].module;
    const Case *generated = &round->input_case;
    // The hash keeps it apart from a case that another generator or other parameters made.
    Case saved =
        case_of_user(workspace, reference->id,
                     text_format("test-%s-%.4s", generated->name, hash_hex(generated->input)));
    Str comment =
        str_format("# From 'aoc test --random'. The answers are those of the variant %s.\n",
                   reference->variant);
    if (!ini_parse(saved.ini.path, comment, &saved.ini, error)) return false;
    for (int part = 1; part <= 2; part++)
        if (round->answers[part - 1].data)
            answers_set(&saved, part, (Expected){TRUST_RECORDED, round->answers[part - 1]});
    vec_each(param, &params) ini_set(&saved.ini, "params", param->name, str_of(param->value));
    bool created;
    if (!file_create(saved.path, generated->input, &created, error) ||
        !file_create(saved.ini.path, ini_text(&saved.ini), &created, error))
        return false;

    vec_each(result, &round->results) {
        result->input_case = saved;
        result_each_part(part, result) {
            if (part->error.file == generated->path) part->error.file = saved.path;
        }
    }
    say("%s: the variants disagree on this input, now saved as %s, with the answers of %s",
        puzzle_id_text(reference->id), path_shown(saved.path), reference->variant);
    return true;
}

static void play_rounds(const Workspace *workspace, Builds builds, const Build *generator,
                        int largest, const CrossCheckOptions *options, CrossCheck *check) {
    SolveOptions silent = options->solve;
    silent.silent = true;
    for (int64_t number = 0; number < options->rounds; number++) {
        ArenaMark mark = arena_mark();
        say_progress("%s: random input %lld of %lld", puzzle_id_text(generator->module.id),
                     (long long)number + 1, (long long)options->rounds);
        Generated input = {options->seed + number, size_of_round(number, options->rounds, largest)};
        Round round = {0};
        Error error;
        if (!generate_case(workspace, generator, &silent, input, &round.input_case, &error)) {
            check->error = error;
            return;
        }
        play(workspace, builds, &silent, &round);
        ptrdiff_t known_warnings = check->warnings.len;
        warnings_extend(&check->warnings, results_warnings(round.results));
        if (round.disagreed) {
            check->results = round.results;
            save(workspace, &round, silent.params, &check->error);
            return;
        }
        ++*(round.compared ? &check->agreed : &check->skipped);
        // A new warning is the only thing that outlives its round.
        if (check->warnings.len == known_warnings) arena_release(mark);
    }
}

CrossCheck cross_check(const Workspace *workspace, Modules variants,
                       const CrossCheckOptions *options) {
    CrossCheck check = {0};
    Modules compared = variants_to_compare(variants, options->variant);
    if (compared.len < 2) {
        error_fill(&check.error, EXIT_USAGE, NULL, 0,
                   "%s has one variant: add another, such as NAME.plain.c, to compare it with",
                   puzzle_id_text(variants.items->id));
        return check;
    }
    Builds builds = compile_modules(workspace, compared, options->solve.build);
    vec_each(build, &builds) {
        if (build->program) continue;
        vec_push(&check.results, solve(workspace, build, &(Case){0}, &options->solve));
        return check;
    }

    // This first input finds the generator, and its sample size if that is needed.
    Build generator;
    Generated first = {options->seed, options->size ? 1 : 0};
    Error error;
    if (generate_with_any(workspace, variants, &options->solve, &generator, &first, &error))
        play_rounds(workspace, builds, &generator, options->size ? options->size : first.size,
                    options, &check);
    else
        check.error = error;
    return check;
}
