package offlinejudge.compiler;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.ElementFilter;
import offlinejudge.compiler.LibraryCosts.Rule;

/** Rewrites a file to take a step for each call and each turn of a loop, and to pay for what the library hides. */
final class StepWriter extends TreePathScanner<Void, Void> {
    private static final String PACKAGE = "offlinejudge.steps.";
    private static final String STEP = PACKAGE + "Steps.step();";
    /** A joined string in any other place may have to stay a constant. */
    private static final Set<Tree.Kind> USES_OF_JOINED_STRINGS =
        Set.of(Tree.Kind.ASSIGNMENT, Tree.Kind.METHOD_INVOCATION, Tree.Kind.RETURN);

    private final JavacTask task;
    private final CompilationUnitTree unit;
    private final Trees trees;
    private final LibraryCosts costs;
    private final Insertions insertions;

    /** The task must have analysed the unit. */
    StepWriter(JavacTask task, CompilationUnitTree unit) {
        this.task = task;
        this.unit = unit;
        trees = Trees.instance(task);
        costs = new LibraryCosts(task.getElements(), task.getTypes());
        insertions = new Insertions(unit, trees.getSourcePositions());
    }

    void rewrite(SourceFile file) {
        scan(unit, null);
        insertions.applyTo(file);
    }

    @Override
    public Void scan(Tree tree, Void nothing) {
        StatementTree body = bodyOfLoop(tree);
        if (body != null) {
            insertions.wrap(body, "{" + STEP, "}");
        }
        boolean isAnnotation = tree != null && tree.getKind() == Tree.Kind.ANNOTATION;
        return isAnnotation ? null : super.scan(tree, nothing);
    }

    private static StatementTree bodyOfLoop(Tree tree) {
        if (tree instanceof ForLoopTree loop) {
            return loop.getStatement();
        } else if (tree instanceof EnhancedForLoopTree loop) {
            return loop.getStatement();
        } else if (tree instanceof WhileLoopTree loop) {
            return loop.getStatement();
        }
        return tree instanceof DoWhileLoopTree loop ? loop.getStatement() : null;
    }

    @Override
    public Void visitMethod(MethodTree method, Void nothing) {
        BlockTree body = method.getBody();
        if (body != null && insertions.isWritten(body)) {
            // Nothing may come before a constructor's call of `this` or `super`.
            StatementTree first = body.getStatements().isEmpty() ? null : body.getStatements().get(0);
            if (first != null && insertions.isWritten(first) && first.toString().matches("(?s)(this|super)\\(.*")) {
                insertions.wrap(first, "", STEP);
            } else {
                insertions.addAfterFirstLetter(body, STEP);
            }
        }
        return super.visitMethod(method, nothing);
    }

    @Override
    public Void visitLambdaExpression(LambdaExpressionTree lambda, Void nothing) {
        if (lambda.getBody() instanceof BlockTree body) {
            insertions.addAfterFirstLetter(body, STEP);
        } else {
            insertions.wrap(lambda.getBody(), "{" + STEP + (lambdaReturnsNothing() ? "" : "return "), ";}");
        }
        return super.visitLambdaExpression(lambda, nothing);
    }

    private boolean lambdaReturnsNothing() {
        if (!(task.getTypes().asElement(trees.getTypeMirror(getCurrentPath())) instanceof TypeElement type)) {
            return false;
        }
        return ElementFilter.methodsIn(task.getElements().getAllMembers(type)).stream().anyMatch(method ->
            method.getModifiers().contains(Modifier.ABSTRACT) && method.getReturnType().getKind() == TypeKind.VOID);
    }

    @Override
    public Void visitMethodInvocation(MethodInvocationTree call, Void nothing) {
        ExpressionTree receiver = call.getMethodSelect() instanceof MemberSelectTree dot ? dot.getExpression() : null;
        // `super` is no value, and so cannot be passed on.
        boolean isOnOwnObject = receiver == null || receiver.toString().endsWith("super");
        chargeCall(call, isOnOwnObject ? null : receiver, call.getArguments());
        return super.visitMethodInvocation(call, nothing);
    }

    @Override
    public Void visitNewClass(NewClassTree creation, Void nothing) {
        if (hasType("java.util.Random") && creation.getArguments().isEmpty()) {
            insertions.addBeforeLastLetter(creation, PACKAGE + "Steps.SEED");
        }
        chargeCall(creation, null, creation.getArguments());
        return super.visitNewClass(creation, nothing);
    }

    /** An array of a fixed length is free, so that a large one does not hide how the rest grows. */
    @Override
    public Void visitNewArray(NewArrayTree creation, Void nothing) {
        List<? extends ExpressionTree> lengths = creation.getDimensions();
        if (lengths.size() == 1 && !(lengths.get(0) instanceof LiteralTree)) {
            insertions.wrap(lengths.get(0), PACKAGE + "Cost.BLOCK.payInt(", ")");
        }
        return super.visitNewArray(creation, nothing);
    }

    @Override
    public Void visitCompoundAssignment(CompoundAssignmentTree assignment, Void nothing) {
        chargeIfString(assignment);
        return super.visitCompoundAssignment(assignment, nothing);
    }

    @Override
    public Void visitBinary(BinaryTree operation, Void nothing) {
        if (USES_OF_JOINED_STRINGS.contains(getCurrentPath().getParentPath().getLeaf().getKind())) {
            chargeIfString(operation);
        }
        return super.visitBinary(operation, nothing);
    }

    private void chargeIfString(ExpressionTree joined) {
        if (hasType("java.lang.String")) {
            insertions.wrap(joined, PACKAGE + "Cost.COPY.pay(", ")");
        }
    }

    private boolean hasType(String name) {
        return name.equals(String.valueOf(trees.getTypeMirror(getCurrentPath())));
    }

    private void chargeCall(ExpressionTree call, ExpressionTree receiver, List<? extends ExpressionTree> arguments) {
        if (!(trees.getElement(getCurrentPath()) instanceof ExecutableElement method)) {
            return;
        }
        Rule rule = costs.ruleFor(method);
        if (rule == null || (receiver == null && rule.operands().contains("this"))) {
            return;
        }
        if (rule.cost().contains(".")) {
            insertions.wrap(call, PACKAGE + rule.cost() + "(", ")");
            return;
        }
        for (int index = 0; index < rule.operands().size(); index++) {
            String operand = rule.operands().get(index);
            String hook = PACKAGE + "Cost." + rule.cost() + (index + 1 < rule.operands().size() ? ".hold" : ".pay");
            if (operand.equals("this") || operand.equals("result")) {
                insertions.wrap(operand.equals("this") ? receiver : call, hook + "(", ")");
                continue;
            }
            int position = Integer.parseInt(operand);
            TypeKind kind = method.getParameters().get(position).asType().getKind();
            // A box would choose another overload. No cost needs any other primitive.
            if (kind == TypeKind.INT || !kind.isPrimitive()) {
                insertions.wrap(arguments.get(position), hook + (kind == TypeKind.INT ? "Int(" : "("), ")");
            }
        }
    }
}
