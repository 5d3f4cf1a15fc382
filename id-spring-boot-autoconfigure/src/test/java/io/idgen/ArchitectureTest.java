package io.idgen;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import org.junit.jupiter.api.Test;

/** Holds the arrows of the diagram in docs/architecture.md. */
class ArchitectureTest {

  private static final DescribedPredicate<JavaClass> API =
      resideInAnyPackage(
          "io.idgen",
          "io.idgen.snowflake",
          "io.idgen.opaque",
          "io.idgen.uuid",
          "io.idgen.lease",
          "io.idgen.counter",
          "io.idgen.support");

  private static final DescribedPredicate<JavaClass> RULES =
      resideInAnyPackage(
          "io.idgen.internal.snowflake", "io.idgen.internal.lease", "io.idgen.internal.counter");

  private static final DescribedPredicate<JavaClass> SUPPORT =
      resideInAPackage("io.idgen.internal.support");

  private static final DescribedPredicate<JavaClass> CORE = API.or(RULES).or(SUPPORT);
  private static final DescribedPredicate<JavaClass> STORES = resideInAPackage("io.idgen.store..");
  private static final DescribedPredicate<JavaClass> OURS = resideInAPackage("io.idgen..");

  private static final DescribedPredicate<JavaClass> WIRING =
      resideInAPackage("io.idgen.autoconfigure..");

  private static final DescribedPredicate<JavaClass> INTEGRATIONS =
      OURS.and(not(CORE.or(STORES).or(WIRING).or(resideInAPackage("io.idgen.internal.."))));

  private static final JavaClasses SOURCE =
      new ClassFileImporter()
          .withImportOption(
              location -> !location.asURI().toString().matches(".*(test-classes|-tests?[./]).*"))
          .importPackages("io.idgen");

  private static void noArrow(
      DescribedPredicate<JavaClass> from, DescribedPredicate<JavaClass> to) {
    noClasses().that(from).should().dependOnClassesThat(to).check(SOURCE);
  }

  @Test
  void theCoreKnowsNoFrameworkAndNoStore() {
    noArrow(CORE, resideInAPackage("org.springframework..").or(OURS.and(not(CORE))));
  }

  @Test
  void ofTheApiOnlyTheBuilderKnowsInternalTypes() {
    noArrow(API.and(not(belongToAnyOf(Idgen.class))), resideInAPackage("io.idgen.internal.."));
  }

  @Test
  void aStoreKnowsNoRuleAndNoBoot() {
    noArrow(
        STORES,
        RULES
            .or(WIRING)
            .or(INTEGRATIONS)
            .or(resideInAnyPackage("io.idgen.snowflake", "org.springframework.boot..")));
  }

  @Test
  void onlyTheWiringKnowsAStore() {
    noArrow(not(STORES.or(WIRING)), STORES);
  }

  @Test
  void theWiringKnowsNoIntegration() {
    noArrow(WIRING, INTEGRATIONS);
  }

  @Test
  void noPackagesFormACycleButThroughTheBuilder() {
    slices()
        .matching("io.(**)")
        .should()
        .beFreeOfCycles()
        .ignoreDependency(belongToAnyOf(Idgen.class), DescribedPredicate.alwaysTrue())
        .check(SOURCE);
  }
}
