#include "cli/cross_check.h"

#include "base/file.h"
#include "base/hash.h"
#include "base/path.h"
#include "base/say.h"
#include "cli/generated.h"
#include "workspace/answers.h"

// The reference goes first: `plain` if there is one, as the likeliest to be right, or the default.
static Modules contenders(const Context *context, PuzzleId id) {
    Modules variants = modules_of(&context->catalogue, id), ordered = {0};
    const Module *reference = variants.items;
    vec_each(module, &variants) {
        if (str_eq(module->variant, "plain")) reference = module;
    }
    vec_push(&ordered, *reference);
    const char *only = args_text(context->args, "variant", reference->variant);
    vec_each(module, &variants) {
        if (module != reference &&
            (str_eq(only, reference->variant) || str_eq(only, module->variant)))
            vec_push(&ordered, *module);
    }
    return ordered;
}

// Small inputs come first, and there are more of them: their failures are the easy ones to read.
static int size_of_round(int64_t round, int64_t rounds, int largest) {
    double share = rounds > 1 ? (double)round / (double)(rounds - 1) : 0;
    return 1 + (int)((largest - 1) * share * share + 0.5);
}

// Variants may agree that an input has no answer, but no input excuses a crash.
static bool agree(const PartResult *a, const PartResult *b) {
    if (a->status == STATUS_ERROR || b->status == STATUS_ERROR) {
        Status other = a->status == STATUS_ERROR ? b->status : a->status;
        return other == STATUS_ERROR || other == STATUS_SKIPPED || other == STATUS_UNSOLVED;
    }
    return !status_failed(a->status) && !status_failed(b->status);
}

// Runs each variant against the first answers given. False if they disagree.
static bool compare(const Context *context, Modules variants, Case *subject,
                    const SolveOptions *options, CrossCheck *check) {
    bool agreed = true, compared = false;
    check->results = (Results){0};
    vec_each(module, &variants) {
        Result result = solve(context, module, subject, options);
        vec_push(&check->results, result);
        for (int i = 0; i < result.part_count; i++) {
            const PartResult *part = &result.parts[i];
            vec_each(other, &check->results) agreed &= agree(&other->parts[i], part);
            compared |= part->status == STATUS_CORRECT;
            if (part->status == STATUS_OK && part_has_answer(part))
                subject->expected[part->part - 1] = (Expected){TRUST_RECORDED, part->answer};
        }
    }
    ++*(compared || !agreed ? &check->compared : &check->declined);
    return agreed;
}

static bool save(const Context *context, Module reference, const Case *generated, Params params,
                 Results results, Error *error) {
    // The hash keeps it apart from a case that another generator or other parameters made.
    Case saved =
        case_of_user(&context->workspace, reference.id,
                     str_format("test-%s-%.4s", generated->name, hash_hex(generated->input)).data);
    Str comment =
        str_format("# From 'aoc test --random'. The answers are those of the variant %s.\n",
                   reference.variant);
    if (!ini_parse(saved.ini.path, comment, &saved.ini, error)) return false;
    for (int part = 1; part <= 2; part++) answers_set(&saved, part, generated->expected[part - 1]);
    vec_each(param, &params) ini_set(&saved.ini, "params", param->name, str_of(param->value));
    bool created;
    if (!file_create(saved.path, generated->input, &created, error) ||
        !file_create(saved.ini.path, ini_text(&saved.ini), &created, error))
        return false;

    vec_each(result, &results) {
        result->subject = saved;
        result_each_part(part, result) {
            if (part->error.file == generated->path) part->error.file = saved.path;
        }
    }
    say("%s: the variants disagree on this input, now saved as %s, with the answers of %s",
        puzzle_id_text(reference.id), path_shown(saved.path), reference.variant);
    return true;
}

CrossCheck cross_check(const Context *context, PuzzleId id, const SolveOptions *options) {
    const Args *args = context->args;
    CrossCheck check = {0};
    Modules variants = contenders(context, id);
    if (variants.len < 2) {
        error_fill(&check.error, EXIT_USAGE, NULL, 0,
                   "%s has one variant: add another, such as NAME.plain.c, to compare it with",
                   puzzle_id_text(id));
        return check;
    }
    compile_all(&context->workspace, variants, solve_build_kind(options));
    vec_each(module, &variants) {
        if (compile_module(&context->workspace, module, solve_build_kind(options)).program)
            continue;
        vec_push(&check.results, solve(context, module, &(Case){0}, options));
        return check;
    }
    int64_t rounds = args_int(args, "random", 1, 1000000, 0),
            seed = args_int(args, "seed", 0, INT32_MAX, 1);
    Generated largest = {seed, (int)args_int(args, "size", 1, INT32_MAX, 0)};
    if (!largest.size && !generated_make(context, id, options, &largest, &check.error))
        return check;

    SolveOptions silent = *options;
    silent.silent = true;
    ArenaMark mark = arena_mark();
    for (int64_t round = 0; round < rounds; round++) {
        arena_release(mark); // the builds are older, and a round that adds one is the last
        say_progress("%s: random input %lld of %lld", puzzle_id_text(id), (long long)round + 1,
                     (long long)rounds);
        Generated input = {seed + round, size_of_round(round, rounds, largest.size)};
        Case subject;
        if (!generated_case(context, id, &silent, &input, &subject, &check.error)) break;
        if (compare(context, variants, &subject, &silent, &check)) continue;
        save(context, variants.items[0], &subject, options->params, check.results, &check.error);
        return check;
    }
    check.results = (Results){0};
    return check;
}
